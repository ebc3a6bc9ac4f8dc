import type { Move, Pegs } from './pegs.ts';

/** Why a move is not allowed. `other` is the disk in the way. */
export type Violation =
  | { readonly rule: 'samePeg' | 'emptyPeg' }
  | { readonly rule: 'notOnTop' | 'ontoSmaller'; readonly other: number };

/** The rule that a move would break in this position, if any. */
export function findViolation(pegs: Pegs, { disk, from, to }: Move): Violation | undefined {
  const top = pegs[from]?.at(-1);
  const below = pegs[to]?.at(-1);
  if (top === undefined) return { rule: 'emptyPeg' };
  if (top !== disk) return { rule: 'notOnTop', other: top };
  if (from === to) return { rule: 'samePeg' };
  if (below !== undefined && below < disk) return { rule: 'ontoSmaller', other: below };
  return undefined;
}
