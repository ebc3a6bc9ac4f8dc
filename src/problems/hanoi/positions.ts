import { applyMove, formatPegs, stackDisks, type Move, type Peg, type Pegs } from './pegs.ts';
import { findViolation } from './rules.ts';

export const PEGS: readonly Peg[] = [0, 1, 2];

export const diskCountOf = (pegs: Pegs): number => pegs.flat().length;

export const pegOf = (pegs: Pegs, disk: number): Peg =>
  pegs.findIndex((disks) => disks.includes(disk));

export const tower = (n: number, peg: Peg): Pegs =>
  stackDisks(Array<Peg>(n).fill(peg), PEGS.length);

export const samePosition = (one: Pegs, other: Pegs): boolean =>
  formatPegs(one) === formatPegs(other);

/** Whether three pegs hold the disks 1 to n, each once, and none on a smaller one. */
export function isPosition(value: unknown): value is Pegs {
  if (!Array.isArray(value) || !value.every((disks) => Array.isArray(disks))) return false;
  const places = value.flat().map((_, index) => pegOf(value, index + 1));
  const legal = stackDisks(places, PEGS.length);
  return places.length > 0 && JSON.stringify(legal) === JSON.stringify(value);
}

/** Reads `2,1||4,3`, if it is a legal position. */
export function parsePosition(text: string): Pegs | undefined {
  const pegs = text.split('|').map((disks) => (disks.trim() ? disks.split(',').map(Number) : []));
  return isPosition(pegs) ? pegs : undefined;
}

/** All 3ⁿ legal positions: once each disk has a peg, the order on the pegs is forced. */
export function allPositions(n: number): Pegs[] {
  if (n === 0) return [tower(0, 0)];
  return PEGS.flatMap((peg) =>
    allPositions(n - 1).map((pegs) => pegs.with(peg, [n, ...(pegs[peg] ?? [])])),
  );
}

export function legalMoves(pegs: Pegs): Move[] {
  return PEGS.flatMap((from) =>
    PEGS.map((to) => ({ disk: pegs[from]?.at(-1) ?? 0, from, to })),
  ).filter((move) => !findViolation(pegs, move));
}

/** The start, and the position after each move. */
export function positionsAlong(start: Pegs, moves: Iterable<Move>): Pegs[] {
  let pegs = start;
  return [start, ...Array.from(moves, (move) => (pegs = applyMove(pegs, move)))];
}
