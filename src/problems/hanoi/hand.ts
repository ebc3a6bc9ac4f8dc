import type { Move, Peg, Pegs } from './pegs.ts';
import { findViolation } from './rules.ts';

/** What came of reaching for a peg. `other` is the disk in the way. */
export type Handling =
  | { readonly kind: 'emptyPeg'; readonly from: Peg }
  | { readonly kind: 'lifted' | 'putBack'; readonly disk: number; readonly from: Peg }
  | { readonly kind: 'notOnTop'; readonly disk: number; readonly other: number }
  | ({ readonly kind: 'ontoSmaller'; readonly other: number } & Move)
  | ({ readonly kind: 'moved' } & Move);

/** The peg whose top disk is in the hand. */
export const heldAfter = (handling?: Handling): Peg | undefined =>
  handling?.kind === 'lifted' ? handling.from : undefined;

export const isRefusal = (handling?: Handling): boolean =>
  ['emptyPeg', 'notOnTop', 'ontoSmaller'].includes(handling?.kind ?? '');

/** An empty hand lifts a disk from `peg`: the top one, unless it has `wanted` another. */
export function lift(pegs: Pegs, from: Peg, wanted?: number): Handling {
  const top = pegs[from]?.at(-1);
  if (top === undefined) return { kind: 'emptyPeg', from };
  if (wanted !== undefined && wanted !== top) return { kind: 'notOnTop', disk: wanted, other: top };
  return { kind: 'lifted', disk: top, from };
}

/** Taps, keys and drops all come to this: lift from `peg`, or put the held disk on it. */
export function reach(pegs: Pegs, held: Peg | undefined, peg: Peg): Handling {
  if (held === undefined) return lift(pegs, peg);
  const move = { disk: pegs[held]?.at(-1) ?? 0, from: held, to: peg };
  const violation = findViolation(pegs, move);
  if (!violation) return { kind: 'moved', ...move };
  if (violation.rule !== 'ontoSmaller') return { kind: 'putBack', disk: move.disk, from: held };
  return { kind: 'ontoSmaller', other: violation.other, ...move };
}
