import { effect, type Action } from '../../trace/body.ts';
import type { Anchor, EffectEvent } from '../../trace/events.ts';
import type { TowerCall } from './calls.ts';
import type { Move, Peg, Route } from './pegs.ts';

export const MAX_DISKS = 100;

/** The body of one call, which moves disks and returns nothing. */
export type Solver = (call: TowerCall) => Generator<Action<TowerCall, Move>, void, unknown>;

/** What is asked: a tower of `n` disks, to be carried between two pegs. */
export interface Task extends Route {
  readonly n: number;
}

/** A solver, and what it may be asked. Its moves keep the puzzle's rules, so nothing checks them. */
export interface Puzzle {
  /** The journeys that a tower may be asked to make. */
  readonly routes: readonly Route[];
  /** The anchors of the numbered steps ①②③, in order. Each `prefix.` is numbered by itself. */
  readonly parts: readonly Anchor[];
  readonly solver: Solver;
  readonly firstCall: (task: Task) => TowerCall;
}

export function everyRoute(pegCount: number): Route[] {
  const pegs = [...Array(pegCount).keys()];
  return pegs.flatMap((from) => pegs.filter((to) => to !== from).map((to) => ({ from, to })));
}

/** From the first peg that a tower may start on, to the last that it may go to from there. */
export function usualRoute({ routes }: Puzzle): Route {
  const from = Math.min(...routes.map((route) => route.from));
  const goals = routes.filter((route) => route.from === from).map(({ to }) => to);
  return { from, to: Math.max(...goals) };
}

/** The peg that is neither of these two, on a board of three. */
export const thirdPeg = (one: Peg, other: Peg): Peg => 3 - one - other;

export const move = (anchor: Anchor, disk: number, from: Peg, to: Peg): EffectEvent<Move> =>
  effect(anchor, { disk, from, to });
