// A program may print its moves with more than one statement, and the first may follow a prompt.
// This finds the two pegs in a kind of row other than the pattern's.
import { isDirected, linkOf, MOST_VALUES, orient, range, type Pattern } from './pattern.ts';
import type { Fields } from './report.ts';
import type { Kind, Table } from './table.ts';
import { isNumber, wordsOf } from './tokens.ts';

export interface Variant {
  readonly kind: Kind;
  readonly fields: Fields;
  /** The pegs are joined as in the pattern, and at most one of its words is missing. */
  readonly close: boolean;
  /** There are two moves in the row, of which only one would be read. */
  readonly doubled: boolean;
}

/** The words of a kind of row that are not its values. */
export function wordingOf(table: Table, { first, size }: Kind): Set<string> {
  const gaps = range(Math.min(size, MOST_VALUES) + 1).map((at) => table.between(first, at - 1, at));
  return new Set(gaps.flatMap(wordsOf));
}

export const lacking = (words: Set<string>, others: Set<string>): number =>
  [...words].filter((word) => !others.has(word)).length;

/** By how much the pattern must shift to meet its link in another kind, the best fit first. */
function shiftsToLink(table: Table, { kind: main, fields }: Pattern, kind: Kind): number[] {
  const [left, right] = [Math.min(fields.from, fields.to), Math.max(fields.from, fields.to)];
  const sameLead = (field: number, shift: number) =>
    table.lead(main.first, field) === table.lead(kind.first, field + shift);
  const sameType = (field: number, shift: number) =>
    isNumber(table.code(main.first, field)) === isNumber(table.code(kind.first, field + shift));
  const fit = (shift: number) => range(left + 1).filter((at) => sameLead(at, shift)).length;
  return range(Math.max(0, kind.size - (right - left)))
    .map((field) => field - left)
    .filter((shift) => sameType(left, shift) && sameType(right, shift))
    .filter((shift) => range(right - left).every((step) => sameLead(right - step, shift)))
    .sort((a, b) => fit(b) - fit(a) || b - a);
}

/** Without the link, two pegs are a pair if nothing else could be one, or if they are directed. */
function findPair(table: Table, kind: Kind, names: readonly string[]): Fields | undefined {
  const row = kind.first;
  const pegs = range(kind.size).filter((field) => names.includes(table.printed(row, field)));
  const pairs = pegs.slice(1).map((right, index) => orient(table, row, pegs[index] ?? 0, right));
  if (pegs.length === 2) return pairs[0];
  if (!pegs.every((field) => isNumber(table.code(row, field)))) return undefined;
  return pairs.find((pair) => isDirected(linkOf(table, row, pair)));
}

/** `names` are the pegs as printed, and `words` the pattern's wording. */
export function findVariant(
  table: Table,
  pattern: Pattern,
  kind: Kind,
  { names, words }: { names: readonly string[]; words: Set<string> },
): Variant | undefined {
  if (kind.size < 2 || kind.size > MOST_VALUES) return undefined;
  const { from, to } = pattern.fields;
  const [shift, ...others] = shiftsToLink(table, pattern, kind);
  if (shift === undefined) {
    const fields = findPair(table, kind, names);
    return fields && { kind, fields, close: false, doubled: false };
  }
  const fields = { from: from + shift, to: to + shift };
  const namesPegs = (by: number) =>
    [from, to].every((field) => names.includes(table.printed(kind.first, field + by)));
  const own = wordingOf(table, kind);
  const directed = isDirected(linkOf(table, kind.first, fields));
  const close = words.size > 1 ? lacking(words, own) <= 1 : directed && lacking(words, own) === 0;
  const doubled =
    (directed || own.size === 0) &&
    others.some((other) => Math.abs(other - shift) > Math.abs(to - from) && namesPegs(other));
  return { kind, fields, close, doubled };
}
