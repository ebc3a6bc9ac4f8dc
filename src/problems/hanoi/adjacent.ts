import { towerCall } from './calls.ts';
import type { Peg } from './pegs.ts';
import { call } from '../../trace/body.ts';
import { move, thirdPeg, type Puzzle } from './puzzle.ts';

const adjacent = (n: number, from: Peg, to: Peg) =>
  towerCall('adjacent', n, from, to, thirdPeg(from, to));

/** A disk moves only to a neighbouring peg, so the tower goes from one end of the row to the other. */
export const adjacentPuzzle: Puzzle = {
  routes: [
    { from: 0, to: 2 },
    { from: 2, to: 0 },
  ],
  parts: ['clear', 'halfway', 'back', 'onward', 'restack'],
  firstCall: ({ n, from, to }) => adjacent(n, from, to),

  *solver({ n, from, to, via }) {
    if (n > 1) yield call('clear', adjacent(n - 1, from, to));
    yield move('halfway', n, from, via);
    if (n > 1) yield call('back', adjacent(n - 1, to, from));
    yield move('onward', n, via, to);
    if (n > 1) yield call('restack', adjacent(n - 1, from, to));
  },
};
