// Which kinds of row are moves. One that could be a move is left out only for a reason that the
// text itself gives, never because the list would be right without it.
import { isCall, isDirected, linkOf, speaksOfSeveral } from './link.ts';
import { pegOf, Rhythm } from './pegs.ts';
import type { Fields } from '../report.ts';
import { range } from '../text/column.ts';
import { MAX_KINDS, type Kind } from '../text/table.ts';
import { isNumber } from '../text/tokens.ts';
import {
  findVariant,
  isDoubled,
  isOutside,
  lacking,
  sharesLink,
  wordingOf,
  type Context,
  type Variant,
} from './variants.ts';

const NEARBY_ROWS = 200;

export interface Selection {
  /** By the id of a kind, where its pegs are, if it is a move. */
  readonly fields: readonly (Fields | undefined)[];
  /** The other kinds that have two pegs, whether taken as moves or not. */
  readonly variants: readonly Variant[];
  /** A heading or a closing line that names the start and the goal. */
  readonly heading?: Variant;
  /** Kinds that are no readable move, and yet too like one to pass over. */
  readonly suspects: readonly Suspect[];
}

interface Suspect {
  readonly kind: Kind;
  /** Before or after a tower it is harmless, as a lone number is. */
  readonly onlyInside: boolean;
}

/** How many more moves are in step than out of it, around a row. */
function balance({ table, pegs }: Context, fields: Selection['fields'], middle: number): number {
  const rhythm = new Rhythm();
  const end = Math.min(table.length, middle + NEARBY_ROWS);
  for (let row = Math.max(0, middle - NEARBY_ROWS); row < end; row++) {
    const at = fields[table.kind.at(row)];
    if (at) rhythm.add(pegOf(pegs, table.code(row, at.from)), pegOf(pegs, table.code(row, at.to)));
  }
  return 2 * rhythm.inStep - rhythm.moves;
}

/**
 * Whether a kind tells of whole towers, as "Moving 3 disks from A to C" does. It traces a call, or
 * it is worded in its own way, stands outside the moves at least once, and is rare or names a
 * number above 1.
 */
function announces(context: Context, variant: Variant, moves: Selection['fields']): boolean {
  const { table, pattern, words } = context;
  const { kind, fields, afterPrompt } = variant;
  const main = pattern.kind;
  if (!afterPrompt && isCall(table, kind, fields) && !isCall(table, main, pattern.fields))
    return true;
  const standsApart = kind.count === 1 && !afterPrompt && isOutside(kind, main);
  if (standsApart && speaksOfSeveral(table, kind.first)) return true;
  const own = wordingOf(table, kind);
  const comesFirst = kind.first < main.first;
  const row = comesFirst ? kind.first : kind.last;
  if (afterPrompt || (!comesFirst && (row < main.last || main.count === 1))) return false;
  if (lacking(own, words) + lacking(words, own) === 0) return false;

  const numbers = range(kind.size)
    .filter((field) => field !== fields.from && field !== fields.to)
    .map((field) => table.code(row, field))
    .filter(isNumber);
  const isPlural = numbers.some((number) => number > 1);
  const isOnlyHeading = comesFirst && kind.count === 1;
  if (isOnlyHeading && isPlural && lacking(words, own) > 0) return true;
  const isRare =
    kind.count > 1
      ? kind.count < Math.log2(main.count + 1)
      : numbers.length === 0 || (isOnlyHeading && main.count === 1);
  const without = moves.with(kind.id, undefined);
  return (isPlural || isRare) && balance(context, without, row) > balance(context, moves, row);
}

/** A kind with the wording of a move, but not its two pegs. */
function asSuspect(context: Context, kind: Kind): Suspect | undefined {
  const { table, pattern, words, hasCommentary } = context;
  const main = pattern.kind;
  if (kind.id === MAX_KINDS) return { kind, onlyInside: false };
  const link = linkOf(table, main.first, pattern.fields).trim();
  const isArrow = isDirected(link) && link !== '>' && !/\p{L}/u.test(link);
  // One line makes no pattern, so it is not trusted while another is joined in the same way.
  const hasArrow = isArrow && table.textOf(kind.first).includes(link);
  if (main.count === 1 && kind.count < 3 && (hasArrow || sharesLink(context, kind))) {
    return { kind, onlyInside: false };
  }
  if (kind.size === 0) return undefined;
  const own = wordingOf(table, kind);
  if (lacking(words, own) > 0) return undefined;
  if (words.size > 1) return kind.size >= main.size - 1 ? { kind, onlyInside: false } : undefined;
  if (lacking(own, words) > 0 || hasCommentary) return undefined;
  const isBare = !isDirected(link);
  const followsLast = isBare && kind.size > 1 && kind.first === main.last + 1;
  return { kind, onlyInside: !(followsLast && isOutside(kind, main)) };
}

/** Whether the pattern's only row has a second move. Bare values may be a step and a disk. */
function holdsTwoMoves(context: Context): boolean {
  const { table, pattern } = context;
  const row = pattern.kind.first;
  const isList = /[\])}]\W*[[({]/.test(table.textOf(row));
  const isMarked = isList || isDirected(linkOf(table, row, pattern.fields));
  return isMarked && isDoubled(context, pattern.kind);
}

/** `given` is the reader's word on a kind, by the line on which it first appears. */
export function selectKinds(context: Context, given: Readonly<Record<number, boolean>>): Selection {
  const { table, pattern } = context;
  const givenFor = ({ first }: Kind) => given[table.line.at(first)];
  const others = table.kinds.filter((kind) => kind !== pattern.kind);
  const variants = others.flatMap((kind) => findVariant(context, kind) ?? []);
  const fields: (Fields | undefined)[] = table.kinds.map(() => undefined);
  for (const variant of [pattern, ...variants]) fields[variant.kind.id] = variant.fields;

  let heading: Variant | undefined;
  for (const variant of variants) {
    const { kind } = variant;
    if (givenFor(kind) ?? !announces(context, variant, fields)) continue;
    fields[kind.id] = undefined;
    if (kind.count === 1 && givenFor(kind) === undefined) heading ??= variant;
  }

  const byKind = new Map(variants.map((variant) => [variant.kind, variant]));
  const suspects = others.flatMap((kind) => {
    const variant = byKind.get(kind);
    if (givenFor(kind) === false) return [];
    if (variant) return variant.doubled ? { kind, onlyInside: false } : [];
    return asSuspect(context, kind) ?? [];
  });
  if (pattern.kind.count === 1 && holdsTwoMoves(context)) {
    suspects.push({ kind: pattern.kind, onlyInside: false });
  }
  return { fields, variants, heading, suspects };
}
