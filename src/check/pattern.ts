import { directionOf, DISK, MOVE } from './lexicon.ts';
import { choosePegs, NO_PEG, pegOf, Rhythm, USUAL_PEGS } from './pegs.ts';
import type { Fields } from './report.ts';
import type { Kind, Table } from './table.ts';
import { isNumber, wordsOf } from './tokens.ts';

const SAMPLED_ROWS = 128;
const SAMPLED_KINDS = 24;
export const MOST_VALUES = 64;
/** A disk or a one-letter word may stand between the two pegs. */
const WIDEST_LINK = 4;

/** The kind of row that holds the moves, and the two values in it that are pegs. */
export interface Pattern {
  readonly kind: Kind;
  readonly fields: Fields;
  readonly score: number;
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const linkOf = (table: Table, row: number, { from, to }: Fields): string =>
  table.between(row, Math.min(from, to), Math.max(from, to));

export function isDirected(link: string): boolean {
  const direction = directionOf(link);
  return direction === 'onwards' || direction === 'backwards';
}

/** The first peg is the source, unless the wording says otherwise. */
export function orient(table: Table, row: number, left: number, right: number): Fields {
  const backwards = directionOf(table.between(row, left, right)) === 'backwards';
  return backwards ? { from: right, to: left } : { from: left, to: right };
}

/** Two numbers in a stray line prove nothing, so a lone move must be bare or say that it is one. */
function standsAlone(table: Table, { first, size }: Kind, fields: Fields, usual: boolean): boolean {
  const text = table.textOf(first);
  const link = linkOf(table, first, fields);
  const saysMove = MOVE.test(text) || DISK.test(text);
  if (isDirected(link) && (saysMove || wordsOf(link).length === 0)) return true;
  const afterPrompt = text.replace(/^.*[:?]\s/, '');
  const isBare = wordsOf(afterPrompt).every((word) => word.length === 1 || isDirected(word));
  const endsRow = Math.max(fields.from, fields.to) === size - 1;
  if (isDirected(link) && isBare) return true;
  return usual && endsRow && size <= 4 && !/^[.:/]$/.test(link) && (isBare || saysMove);
}

function rate(table: Table, kind: Kind, rows: number[], left: number, right: number): Pattern {
  const fields = orient(table, kind.first, left, right);
  const pegs = choosePegs(rows.flatMap((row) => [table.code(row, left), table.code(row, right)]));
  const pegAt = (row: number, field: number) => pegOf(pegs, table.code(row, field));
  const rhythm = new Rhythm();
  for (const row of rows) rhythm.add(pegAt(row, left), pegAt(row, right));
  const named = rows.filter((row) => Math.max(pegAt(row, left), pegAt(row, right)) < NO_PEG).length;

  const directed = isDirected(linkOf(table, kind.first, fields));
  const credible =
    (directed ? named * 3 >= rows.length : rhythm.sound * 2 > rows.length) &&
    (kind.count > 2 || standsAlone(table, kind, fields, USUAL_PEGS.includes(pegs)));
  if (!credible) return { kind, fields, score: 0 };

  const isCall = /\p{L}\(/u.test(table.between(kind.first, -1, left));
  const hasThirdPeg = range(kind.size).some((field) =>
    rows.every((row) => pegAt(row, field) + pegAt(row, left) + pegAt(row, right) === 3),
  );
  const likeness = (named + 2 * rhythm.sound + 4 * rhythm.inStep) / (7 * rows.length);
  const score =
    Math.log2(kind.count + 1) *
    likeness ** 2 *
    (directed ? 1 : 0.6) *
    (isCall ? 0.6 : 1) *
    (hasThirdPeg && rows.length > 1 ? 0.6 : 1) *
    // Between equals, neighbours win, and then the later pair: a disk or a step comes first.
    (1 - (right - left) / 100 + right / 10_000);
  return { kind, fields, score };
}

/** Finds the moves by how the values behave. Whether they solve the puzzle plays no part. */
export function findPattern(table: Table): Pattern | undefined {
  const kinds = table.kinds
    .filter(({ size }) => size >= 2 && size <= MOST_VALUES)
    .sort((a, b) => b.count - a.count)
    .slice(0, SAMPLED_KINDS);
  let best: Pattern | undefined;
  for (const kind of kinds) {
    const rows = table.rowsOf(kind, SAMPLED_ROWS);
    const numeric = range(kind.size).map((field) => isNumber(table.code(kind.first, field)));
    for (let left = 0; left < kind.size; left++) {
      for (let right = left + 1; right < kind.size && right <= left + WIDEST_LINK; right++) {
        if (numeric[left] !== numeric[right]) continue;
        const pattern = rate(table, kind, rows, left, right);
        if (pattern.score > 0 && pattern.score >= (best?.score ?? 0)) best = pattern;
      }
    }
  }
  return best;
}
