import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readAddress } from '../../player/address.ts';
import { runAt, testProblem } from '../../testing/problems.ts';
import { toJson } from '../../trace/format.ts';
import { effectsOf } from '../../trace/trace.ts';
import { itemsAt } from './picture-items.ts';
import { problem } from './problem.ts';

const resultOf = ({ trace }) => JSON.parse(toJson(trace.root.outline.exit.value));
const read = (text) => readAddress(`list=${encodeURIComponent(text)}`, problem);
const listTo = (length, item) => Array.from({ length }, (_, index) => item(index)).join();

await testProblem('merge-sort', {
  small: ['list=7', 'list=5,2,8,1,3,9,7,4', 'list=3,-10,0,3,999999999'],
  large: [
    `list=${listTo(32, (index) => 32 - index)}`,
    `list=${listTo(32, (index) => -999_999_999 + index)}`,
    `list=${listTo(31, () => 0)}`,
  ],
  stdin: ({ list }) => list.join(' '),
  stdout: (run) => `${resultOf(run).join(' ')}\n`,
});

it('gives the first call the smaller half', () => {
  expect(effectsOf(runAt(problem, 'list=10,9,-1').trace)).toEqual([
    { left: [9], right: [-1], merged: [-1, 9] },
    { left: [10], right: [-1, 9], merged: [-1, 9, 10] },
  ]);
});

it('sorts n items in 2n − 1 calls, and moves only the bars of each merge', () =>
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -12, max: 12 }), { minLength: 1, maxLength: 32 }),
      (list) => {
        const run = runAt(problem, `list=${list.join()}`);
        expect(resultOf(run)).toEqual([...Int32Array.from(list).sort()]);
        expect(run.trace.root.outline.calls).toBe(BigInt(2 * list.length - 1));
        const replayed = [...list];
        for (let step = 0n; step <= run.trace.steps; step++) {
          const { effect, parent } = run.trace.eventAt(step)?.node ?? {};
          if (effect) replayed.splice(parent.call.from, effect.merged.length, ...effect.merged);
          expect(itemsAt(run, step).map(({ value }) => value)).toEqual(replayed);
        }
      },
    ),
    { seed: 1945, numRuns: 20 },
  ));

it('keeps equal items in order, and shows which half each came from', () => {
  const run = runAt(problem, 'list=2,1,2,1');
  const merged = itemsAt(run, run.trace.steps - 1n).map(({ id, tone }) => `${id} ${tone}`);
  expect(merged).toEqual(['1 first', '3 middle', '0 first', '2 middle']);
});

it.each(['5,-2,0', ' [5, −2, -0, ] ', '(+5,-02,0)', '{5, -2, 0}', '５，－２，０', '5 -2\n0'])(
  'reads %j',
  (text) => expect(read(text).setup.input.list).toEqual([5, -2, 0]),
);

it.each([
  '',
  '[]',
  '1,,2',
  '1.5',
  '1,000',
  '2³',
  '1e3',
  '[1,2',
  '1 2,3',
  '1000000000',
  listTo(33, () => 1),
])('refuses %j', (text) => expect(read(text).badParams).toMatchObject([{ name: 'list' }]));
