import type { Anchor } from '../../trace/events.ts';
import { move, type Solver } from './puzzle.ts';
import { classic, hanoi } from './classic.ts';
import { call } from '../../trace/body.ts';
import { attempt, type TowerRun } from './run.ts';

interface Bug {
  /** The line that needs mending. `test` is the base case's `if`. */
  readonly line: Anchor;
  readonly solver: Solver;
}

/** The clinic's faulty solvers. Each has its listing in `content/listings/bug-<name>/`. */
const BUGS = {
  swapped: {
    line: 'clear',
    *solver({ n, from, to, via }) {
      if (n === 1) {
        yield move('base', 1, from, to);
        return;
      }
      yield call('clear', hanoi(n - 1, from, to, via));
      yield move('largest', n, from, to);
      yield call('restack', hanoi(n - 1, via, to, from));
    },
  },
  'twin-calls': {
    line: 'restack',
    *solver({ n, from, to, via }) {
      if (n === 1) {
        yield move('base', 1, from, to);
        return;
      }
      yield call('clear', hanoi(n - 1, from, via, to));
      yield move('largest', n, from, to);
      yield call('restack', hanoi(n - 1, from, via, to));
    },
  },
  'no-return': {
    line: 'base',
    *solver({ n, from, to, via }) {
      if (n === 1) yield move('base', 1, from, to);
      yield call('clear', hanoi(n - 1, from, via, to));
      yield move('largest', n, from, to);
      yield call('restack', hanoi(n - 1, via, to, from));
    },
  },
  'fixed-pegs': {
    line: 'base',
    *solver({ n, from, to, via }) {
      if (n === 1) {
        yield move('base', 1, 0, 2);
        return;
      }
      yield call('clear', hanoi(n - 1, from, via, to));
      yield move('largest', n, from, to);
      yield call('restack', hanoi(n - 1, via, to, from));
    },
  },
  'same-size': {
    line: 'clear',
    *solver({ n, from, to, via }) {
      if (n === 1) {
        yield move('base', 1, from, to);
        return;
      }
      yield call('clear', hanoi(n, from, via, to));
      yield move('largest', n, from, to);
      yield call('restack', hanoi(n - 1, via, to, from));
    },
  },
  // Right for every tower, and wrong only when it is called with no disks.
  'no-disks': { line: 'test', solver: classic.solver },
} satisfies Record<string, Bug>;

export type BugName = keyof typeof BUGS;
export const bugs: Record<BugName, Bug> = BUGS;
export const BUG_NAMES = Object.keys(bugs) as BugName[];

/** Runs a faulty solver on `n` disks from A to C, as far as it gets. */
export const runBug = (name: BugName, n: number): TowerRun =>
  attempt(bugs[name].solver, classic.firstCall({ n, from: 0, to: 2 }), classic.parts);
