// What a lesson may ask the engine about positions, which it writes as in `2,1||4,3`.
import { GOAL } from '../problems/hanoi/game.ts';
import { pegName, type Pegs } from '../problems/hanoi/pegs.ts';
import { legalMoves, parsePosition } from '../problems/hanoi/positions.ts';
import {
  chainOfReasons,
  distanceBetween,
  distanceToTower,
  waysBetween,
} from '../problems/hanoi/shortest.ts';

function read(position: string): Pegs {
  const pegs = parsePosition(position);
  if (!pegs) throw new RangeError(`"${position}" is not a legal position`);
  return pegs;
}

export const legalMoveCount = (position: string): number => legalMoves(read(position)).length;

/** The fewest moves from a position to the tower on C. */
export const movesToFinish = (position: string): bigint => distanceToTower(read(position), GOAL);

/** The letter of the peg that the first of those moves goes to. */
export function firstMoveTo(position: string): string {
  const move = chainOfReasons(read(position), GOAL).at(-1);
  if (!move) throw new RangeError(`"${position}" needs no move`);
  return pegName(move.to);
}

export const movesBetween = (start: string, end: string): bigint =>
  distanceBetween(read(start), read(end));

/** The fewest moves between two positions if the largest disk that differs may move only once. */
export const movesGoingStraight = (start: string, end: string): bigint =>
  waysBetween(read(start), read(end)).find(({ crossings }) => crossings.length === 1)?.length ?? 0n;
