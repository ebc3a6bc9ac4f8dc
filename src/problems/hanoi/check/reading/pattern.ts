import { orient } from './link.ts';
import { rate } from './rating.ts';
import type { Fields } from '../report.ts';
import { range } from '../text/column.ts';
import type { Kind, Table } from '../text/table.ts';
import { isNumber } from '../text/tokens.ts';

export const SAMPLED_ROWS = 128;
const SAMPLED_KINDS = 24;
export const MOST_VALUES = 64;
const MOST_LONE_VALUES = 20;
/** A disk or a one-letter word may stand between the two pegs. */
const WIDEST_LINK = 4;

/** The kind of row that holds the moves, and the two values in it that are pegs. */
export interface Pattern {
  readonly kind: Kind;
  readonly fields: Fields;
  readonly score: number;
}

/** Finds the moves by how the values behave. Whether they solve the puzzle plays no part. */
export function findPattern(table: Table): Pattern | undefined {
  const kinds = table.kinds
    .filter(({ size, count }) => size >= 2 && size <= (count > 2 ? MOST_VALUES : MOST_LONE_VALUES))
    .sort((a, b) => b.count - a.count)
    .slice(0, SAMPLED_KINDS);
  let best: Pattern | undefined;
  for (const kind of kinds) {
    const rows = table.rowsOf(kind, SAMPLED_ROWS);
    const numeric = range(kind.size).map((field) => isNumber(table.code(kind.first, field)));
    for (let left = 0; left < kind.size; left++) {
      for (let right = left + 1; right < kind.size && right <= left + WIDEST_LINK; right++) {
        if (numeric[left] !== numeric[right]) continue;
        const fields = orient(table, kind.first, left, right);
        const score = rate(table, kind, rows, fields);
        if (score > 0 && score >= (best?.score ?? 0)) best = { kind, fields, score };
      }
    }
  }
  return best;
}
