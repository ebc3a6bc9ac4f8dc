import { expect, it } from 'vitest';
import { runAt, testProblem } from '../../testing/problems.ts';
import { effectsOf } from '../../trace/trace.ts';
import { chosenAt } from '../backtracking.ts';
import { problem } from './problem.ts';

const linesOf = ({ trace }) =>
  effectsOf(trace).flatMap(({ kind, chosen }) => (kind === 'print' ? chosen.join(' ') : []));

await testProblem('permutations', {
  small: ['n=1', 'n=3', 'n=4&k=2'],
  large: ['n=6', 'n=6&k=1'],
  stdin: ({ n, k }) => `${n} ${k}`,
  stdout: (run) => `${linesOf(run).join('\n')}\n`,
});

it('prints each arrangement once, in order, and returns nothing', () => {
  const run = runAt(problem, 'n=3&k=2');
  expect(linesOf(run)).toEqual(['1 2', '1 3', '2 1', '2 3', '3 1', '3 2']);
  expect(run.trace.root.outline.exit).toEqual({});
});

it('picks all n values when k is absent', () => {
  const run = runAt(problem, 'n=6');
  expect(new Set(linesOf(run)).size).toBe(720);
  expect(run.trace.root.outline.calls).toBe(BigInt(1 + 6 + 30 + 120 + 360 + 720 + 720));
});

it('shows at every step the list that the choices so far have left', () => {
  const { trace } = runAt(problem, 'n=3');
  const list = [];
  for (let step = 0n; step <= trace.steps; step++) {
    const effect = trace.eventAt(step)?.node.effect;
    if (effect?.kind === 'choose') list.push(effect.value);
    if (effect?.kind === 'undo') expect(list.pop()).toBe(effect.value);
    expect(chosenAt(trace.snapshot(step))).toEqual(list);
  }
});
