import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { hanoiProblem } from '../problems/hanoi/problem.ts';
import { PUZZLE_NAMES, puzzles, solve } from '../problems/hanoi/puzzles.ts';
import { readAddress, writeAddress } from './address.ts';
import { CODE_LANGUAGES, VIEW_NAMES } from './setup.ts';

const read = (search) => readAddress(search, hanoiProblem);
const DEFAULT_SETUP = read('').setup;

it('reads back whatever it writes', () => {
  const setups = fc.constantFrom(...PUZZLE_NAMES).chain((puzzle) =>
    fc.record({
      puzzle: fc.constant(puzzle),
      n: fc.integer({ min: 1, max: 100 }),
      route: fc.constantFrom(...puzzles[puzzle].routes),
      pick: fc.bigInt(0n, 2n ** 110n),
      unfold: fc.constantFrom(0, 1, 50, Infinity),
      toggle: fc.subarray([1n, 2n]),
      shut: fc.boolean(),
      look: fc.constantFrom(0n, 1n),
      code: fc.constantFrom(...CODE_LANGUAGES),
      views: fc.subarray([...VIEW_NAMES], { minLength: 1 }),
    }),
  );
  return fc.assert(
    fc.property(setups, ({ puzzle, n, route, pick, ...rest }) => {
      const input = { puzzle, n, ...route };
      const step = pick % solve(input, puzzle).trace.steps;
      const setup = { ...rest, problem: hanoiProblem, input, step };
      expect(read(writeAddress(setup))).toEqual({ setup, badParams: [], unknown: [] });
    }),
    { seed: 1883, numRuns: 60 },
  );
});

it.each([
  ['n=4&move=12', { step: 34n }],
  ['n=4&move=0', { step: 0n }],
  ['N=%20５&FROM=b&to=a', { n: 5, from: 1, to: 0 }],
  ['from=B', { from: 1, to: 2 }],
  ['from=C', { from: 2, to: 0 }],
  ['to=B', { from: 0, to: 1 }],
  ['puzzle=Four-Pegs', { puzzle: 'four-pegs', from: 0, to: 3 }],
  ['n=20&move=1,000,000', { step: 3_000_000n }],
  ['views=Tree,%20board&code=PYTHON&unfold=all', { views: ['tree', 'board'], code: 'python' }],
  ['utm_source=slides', DEFAULT_SETUP],
])('reads %s', (search, expected) => {
  const { setup, badParams } = read(search);
  expect({ ...setup, ...setup.input }).toMatchObject(expected);
  expect(badParams).toEqual([]);
});

it.each([
  ['n=0', { name: 'n', min: 1, max: 100 }],
  ['n=101', { name: 'n' }],
  ['n=2.5', { name: 'n' }],
  ['n=', { name: 'n' }],
  ['step=46', { name: 'step', max: 45n }],
  ['move=-1', { name: 'move', max: 15n }],
  ['from=D', { name: 'from', choices: ['A', 'B', 'C'] }],
  ['from=A&to=A', { name: 'to', choices: ['B', 'C'] }],
  ['views=board,map', { name: 'views' }],
  ['code=rust', { name: 'code' }],
  ['puzzle=constructor', { name: 'puzzle' }],
  ['toggle=1,x', { name: 'toggle' }],
])('reports %s and carries on with the default', (search, problem) => {
  expect(read(search)).toMatchObject({ setup: DEFAULT_SETUP, badParams: [problem] });
});

it('gives a usable setup for any text at all', () => {
  const names = fc.constantFrom(
    'n',
    'from',
    'to',
    'step',
    'move',
    'unfold',
    'toggle',
    'puzzle',
    'code',
    'views',
  );
  const values = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.integer({ min: -5, max: 200 }),
    fc.constantFrom('a', 'D', ...PUZZLE_NAMES),
  );
  return fc.assert(
    fc.property(fc.array(fc.tuple(names, values)), (pairs) => {
      const { setup } = read(pairs.map((pair) => pair.join('=')).join('&'));
      expect(solve(setup.input, setup.input.puzzle).trace.snapshot(setup.step).step).toBe(
        setup.step,
      );
    }),
    { seed: 1883, numRuns: 200 },
  );
});
