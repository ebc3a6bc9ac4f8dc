import { expect, it } from 'vitest';
import { runBug } from './bugs.ts';

it.each([
  ['swapped', 3, 'ontoSmaller', 'largest', 2n],
  ['twin-calls', 3, 'notOnTop', 'base', 3n],
  ['fixed-pegs', 3, 'notOnTop', 'base', 3n],
])('%s, with %i disks, breaks the rule %s at %s', (name, n, rule, anchor, moves) => {
  const { trace, fault } = runBug(name, n);
  expect(fault.violation.rule).toBe(rule);
  expect(trace.eventAt(trace.steps).node.anchor).toBe(anchor);
  expect(trace.effects).toBe(moves);
});

it.each([
  ['no-return', 2, [2, 1, 0, -1], 1n],
  ['same-size', 3, [3, 3, 3, 3], 0n],
  ['no-disks', 0, [0, -1, -2, -3], 0n],
])('%s, with %i disks, runs away through the sizes %j', (name, n, sizes, moves) => {
  const { trace, fault } = runBug(name, n);
  const { stack } = trace.snapshot(trace.steps);
  expect(fault.kind).toBe('runaway');
  expect(stack.slice(0, 4).map(({ call }) => call.n)).toEqual(sizes);
  expect(trace.effects).toBe(moves);
});

it('lets fixed pegs pass a test on one disk, and no larger one', () => {
  const passes = [1, 2, 3, 4].map((n) => !runBug('fixed-pegs', n).fault);
  expect(passes).toEqual([true, false, false, false]);
});
