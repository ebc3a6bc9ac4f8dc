import { expect, it } from 'vitest';
import { runAt, testProblem } from '../../testing/problems.ts';
import { completeCalls } from '../backtracking.ts';
import { problem } from './problem.ts';

await testProblem('queens', {
  small: ['n=1', 'n=3', 'n=4'],
  large: ['n=8'],
  stdin: ({ n }) => String(n),
  stdout: ({ trace }) => `${trace.root.outline.exit.value}\n`,
});

it.each([
  [1, 1, 2n],
  [2, 0, 3n],
  [3, 0, 6n],
  [4, 2, 17n],
  [5, 10, 54n],
  [6, 4, 153n],
  [7, 40, 552n],
  [8, 92, 2057n],
])('finds for %i queens %i solutions', (n, solutions, calls) => {
  const { trace } = runAt(problem, `n=${n}`);
  expect(trace.root.outline).toMatchObject({ calls, exit: { value: solutions } });
  expect(completeCalls(trace, n)).toHaveLength(solutions);
});

it('finds the two boards of four queens, by default', () => {
  const boards = completeCalls(runAt(problem, '').trace, 4).map(({ call }) => call.chosen.join());
  expect(boards).toEqual(['1,3,0,2', '2,0,3,1']);
});
