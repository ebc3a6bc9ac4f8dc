import { towerCall, type TowerCall } from './calls.ts';
import type { Peg } from './pegs.ts';
import { call } from '../../trace/body.ts';
import { everyRoute, move, thirdPeg, type Puzzle } from './puzzle.ts';

export const hanoi = (n: number, from: Peg, to: Peg, via: Peg): TowerCall =>
  towerCall('hanoi', n, from, to, via);

export const classic: Puzzle = {
  routes: everyRoute(3),
  parts: ['clear', 'largest', 'restack'],
  firstCall: ({ n, from, to }) => hanoi(n, from, to, thirdPeg(from, to)),

  *solver({ n, from, to, via }) {
    if (n === 1) {
      yield move('base', 1, from, to);
      return;
    }
    yield call('clear', hanoi(n - 1, from, via, to));
    yield move('largest', n, from, to);
    yield call('restack', hanoi(n - 1, via, to, from));
  },
};
