import type { Anchor, Call, Peg } from '../trace/events.ts';
import type { Action, Solver } from '../trace/solver.ts';

export const MAX_DISKS = 100;

/** What is asked: a tower of `n` disks, to be carried between two pegs. */
export interface Task {
  readonly n: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** A set of rules and the solver for them. */
export interface Puzzle {
  readonly pegCount: number;
  /** The anchors of the numbered steps ①②③, in order. */
  readonly parts: readonly Anchor[];
  readonly solver: Solver;
  readonly firstCall: (task: Task) => Call;
}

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
