import { move, type Solver } from './puzzle.ts';
import { hanoi } from './classic.ts';
import { call } from '../../trace/body.ts';

/** The classic solver with the other common base case: no disks, nothing to do. */
export const baseZero: Solver = function* ({ n, from, to, via }) {
  if (n === 0) return;
  yield call('clear', hanoi(n - 1, from, via, to));
  yield move('largest', n, from, to);
  yield call('restack', hanoi(n - 1, via, to, from));
};
