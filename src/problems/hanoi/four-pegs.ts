import { towerCall, type TowerCall } from './calls.ts';
import type { Peg } from './pegs.ts';
import { call } from '../../trace/body.ts';
import { classic, hanoi } from './classic.ts';
import { everyRoute, move, type Puzzle, type Solver } from './puzzle.ts';

const hanoi4 = (n: number, from: Peg, to: Peg, via: Peg, via2: Peg): TowerCall => ({
  ...towerCall('hanoi4', n, from, to, via, via2),
  entry: 'four.entry',
});

/** How many of `n` disks it is best to park, by the formula for the Frame–Stewart split. */
const disksToPark = (n: number): number => n - Math.round(Math.sqrt(2 * n + 1)) + 1;

/** The classic solver, on the large disks that are left when some stand aside. */
function* threePegs(current: TowerCall): ReturnType<Solver> {
  const { aside = 0 } = current;
  for (const action of classic.solver(current)) {
    if (action.type === 'call') yield call(action.anchor, { ...action.call, aside });
    else yield { ...action, effect: { ...action.effect, disk: aside + action.effect.disk } };
  }
}

/** The Frame–Stewart method: park the small disks, and move the rest by the three-peg solver. */
export const fourPegsPuzzle: Puzzle = {
  routes: everyRoute(4),
  parts: ['four.park', 'four.rest', 'four.unpark', ...classic.parts],
  firstCall({ n, from, to }) {
    const [via = 0, via2 = 0] = [0, 1, 2, 3].filter((peg) => peg !== from && peg !== to);
    return hanoi4(n, from, to, via, via2);
  },

  *solver(current) {
    const { n, from, to, via, via2 } = current;
    if (via2 === undefined) yield* threePegs(current);
    else if (n === 1) yield move('four.single', 1, from, to);
    else {
      const k = disksToPark(n);
      yield call('four.park', hanoi4(k, from, via, to, via2));
      yield call('four.rest', { ...hanoi(n - k, from, to, via2), aside: k });
      yield call('four.unpark', hanoi4(k, via, to, from, via2));
    }
  },
};
