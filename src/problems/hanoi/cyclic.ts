import { towerCall } from './calls.ts';
import type { Peg, Route } from './pegs.ts';
import { call } from '../../trace/body.ts';
import { everyRoute, move, thirdPeg, type Puzzle } from './puzzle.ts';

const cyclic = (n: number, from: Peg, to: Peg) =>
  towerCall('cyclic', n, from, to, thirdPeg(from, to));

const isOneHop = ({ from, to }: Route) => to === (from + 1) % 3;

/** A disk moves only from A to B, from B to C, or from C to A. */
export const cyclicPuzzle: Puzzle = {
  routes: everyRoute(3),
  parts: [
    'near.clear',
    'near.hop',
    'near.restack',
    'clear',
    'halfway',
    'back',
    'onward',
    'restack',
  ],
  firstCall: ({ n, from, to }) => cyclic(n, from, to),

  *solver({ n, from, to, via }) {
    if (isOneHop({ from, to })) {
      if (n > 1) yield call('near.clear', cyclic(n - 1, from, via));
      yield move('near.hop', n, from, to);
      if (n > 1) yield call('near.restack', cyclic(n - 1, via, to));
    } else {
      if (n > 1) yield call('clear', cyclic(n - 1, from, to));
      yield move('halfway', n, from, via);
      if (n > 1) yield call('back', cyclic(n - 1, to, from));
      yield move('onward', n, via, to);
      if (n > 1) yield call('restack', cyclic(n - 1, from, to));
    }
  },
};
