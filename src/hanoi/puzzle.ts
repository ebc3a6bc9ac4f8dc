import type { Anchor, Call, Peg } from '../trace/events.ts';
import type { Action, Solver } from '../trace/solver.ts';

export const MAX_DISKS = 100;

export interface Route {
  readonly from: Peg;
  readonly to: Peg;
}

/** What is asked: a tower of `n` disks, to be carried between two pegs. */
export interface Task extends Route {
  readonly n: number;
}

/** A set of rules and the solver for them. */
export interface Puzzle {
  /** The journeys that a tower may be asked to make. */
  readonly routes: readonly Route[];
  /** The anchors of the numbered steps ①②③, in order. Each `prefix.` is numbered by itself. */
  readonly parts: readonly Anchor[];
  /** Whether a single disk may go this way, on top of the usual rules. */
  readonly allows: (route: Route) => boolean;
  readonly solver: Solver;
  readonly firstCall: (task: Task) => Call;
}

export function everyRoute(pegCount: number): Route[] {
  const pegs = [...Array(pegCount).keys()];
  return pegs.flatMap((from) => pegs.filter((to) => to !== from).map((to) => ({ from, to })));
}

/** From the first peg to the last. */
export const usualRoute = ({ routes }: Puzzle): Route => ({
  from: 0,
  to: Math.max(...routes.map(({ to }) => to)),
});

/** The peg that is neither of these two, on a board of three. */
export const thirdPeg = (one: Peg, other: Peg): Peg => 3 - one - other;

export const call = (anchor: Anchor, callee: Call): Action => ({
  type: 'call',
  anchor,
  call: callee,
});

export const move = (anchor: Anchor, disk: number, from: Peg, to: Peg): Action => ({
  type: 'move',
  anchor,
  move: { disk, from, to },
});
