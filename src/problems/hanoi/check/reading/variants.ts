// A program may print its moves with more than one statement, and the first may follow a prompt.
// This finds the two pegs in a kind of row other than the pattern's.
import { isDirected, linkOf, orient } from './link.ts';
import { MOST_VALUES, type Pattern } from './pattern.ts';
import { NO_PEG, pegOf } from './pegs.ts';
import type { Fields } from '../report.ts';
import { range } from '../text/column.ts';
import type { Kind, Table } from '../text/table.ts';
import { isNumber, wordsOf } from '../text/tokens.ts';

/** What is known of a text once its pattern is found. */
export interface Context {
  readonly table: Table;
  readonly pattern: Pattern;
  /** The codes of the pegs, and their names as printed. */
  readonly pegs: readonly number[];
  readonly names: readonly string[];
  /** The wording of the pattern. */
  readonly words: Set<string>;
  /** Other values come between the moves throughout, as when the towers are printed. */
  readonly hasCommentary: boolean;
}

export interface Variant {
  readonly kind: Kind;
  readonly fields: Fields;
  /** The pegs are joined as in the pattern, and at most one of its words is missing. */
  readonly close: boolean;
  /** It is an ordinary move, behind a question on the same line. */
  readonly afterPrompt: boolean;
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

export const isOutside = ({ first, last }: Kind, main: Kind): boolean =>
  last < main.first || first > main.last;

function hasCommentary(table: Table, main: Kind): boolean {
  const between = table.kinds.filter(
    (kind) => kind !== main && kind.size > 0 && !isOutside(kind, main),
  );
  return between.reduce((sum, { count }) => sum + count, 0) >= Math.max(2, main.count - 1);
}

export const contextOf = (
  table: Table,
  pattern: Pattern,
  pegs: readonly number[],
  names: readonly string[],
): Context => ({
  table,
  pattern,
  pegs,
  names,
  words: wordingOf(table, pattern.kind),
  hasCommentary: hasCommentary(table, pattern.kind),
});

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

export const sharesLink = ({ table, pattern }: Context, kind: Kind): boolean =>
  kind.size <= MOST_VALUES && shiftsToLink(table, pattern, kind).length > 0;

/** Without the link, two pegs are a pair if nothing else could be one, or if they are directed. */
function findPair(table: Table, kind: Kind, names: readonly string[]): Fields | undefined {
  const row = kind.first;
  const pegs = range(kind.size).filter((field) => names.includes(table.printed(row, field)));
  const pairs = pegs.slice(1).map((right, index) => orient(table, row, pegs[index] ?? 0, right));
  if (pegs.length === 2) return pairs[0];
  if (!pegs.every((field) => isNumber(table.code(row, field)))) return undefined;
  // In "disk 2 from 1 to 3", both pairs are directed.
  const directed = pairs.filter((pair) => isDirected(linkOf(table, row, pair)));
  return directed.find(({ from, to }) => from < to) ?? directed.at(-1);
}

function locate({ table, pattern, names, words }: Context, kind: Kind): Variant | undefined {
  const { from, to } = pattern.fields;
  const main = pattern.kind;
  const [shift, ...others] = shiftsToLink(table, pattern, kind);
  if (shift === undefined) {
    const fields = findPair(table, kind, names);
    return fields && { kind, fields, close: false, afterPrompt: false, doubled: false };
  }
  const fields = { from: from + shift, to: to + shift };
  const own = wordingOf(table, kind);
  const missing = lacking(words, own);
  const directed = isDirected(linkOf(table, kind.first, fields));

  const lead = table.between(main.first, -1, 0).trim();
  const before = shift < 0 ? '' : table.between(kind.first, -1, shift).trim();
  const prompt = before.endsWith(lead) ? before.slice(0, before.length - lead.length) : '';
  const afterPrompt =
    shift + main.size === kind.size &&
    kind.first < main.first &&
    (/[:：?？>.!]\s*$/.test(prompt) || (!directed && /\p{L}/u.test(prompt)));

  const namesPegs = (by: number) =>
    [from, to].every((field) => names.includes(table.printed(kind.first, field + by)));
  const doubled =
    (directed || own.size === 0) &&
    others.some((other) => Math.abs(other - shift) > Math.abs(to - from) && namesPegs(other));
  const close = words.size > 1 ? missing <= 1 : directed && missing === 0;
  return { kind, fields, close, afterPrompt, doubled };
}

/** Two pegs side by side are not yet a move: a prompt or a row of a tower may have them. */
function couldBeMove(context: Context, { kind, fields, close, afterPrompt }: Variant): boolean {
  const { table, pattern, pegs, words } = context;
  const { first, size } = kind;
  const main = pattern.kind;
  const own = wordingOf(table, kind);
  const pegAt = (field: number) => pegOf(pegs, table.code(first, field));
  const isApart = isOutside(kind, main);
  if (pegAt(fields.from) === NO_PEG || pegAt(fields.to) === NO_PEG) {
    return close && !(isApart && lacking(own, words) > 0);
  }
  if (close || isDirected(linkOf(table, first, fields))) return true;
  const listsAllPegs =
    size === 3 && main.size === 2 && new Set([NO_PEG, ...range(size).map(pegAt)]).size === 4;
  const leadsIn = table.firstValue.at(first) + size === table.firstValue.at(main.first);
  if (afterPrompt && leadsIn && !listsAllPegs) return true;
  // Of one or two moves, the one behind the prompt may be the pattern.
  if (size !== main.size) return main.count === 1 && own.size === 0 && first > main.first;
  if (!context.hasCommentary) return own.size === 0 || !isApart;
  const isPlain = own.size === 0 && !/[[|:]/.test(table.textOf(first));
  return isPlain && !isDirected(linkOf(table, main.first, pattern.fields));
}

export const isDoubled = (context: Context, kind: Kind): boolean =>
  locate(context, kind)?.doubled ?? false;

export function findVariant(context: Context, kind: Kind): Variant | undefined {
  const variant = kind.size < 2 || kind.size > MOST_VALUES ? undefined : locate(context, kind);
  return variant && couldBeMove(context, variant) ? variant : undefined;
}
