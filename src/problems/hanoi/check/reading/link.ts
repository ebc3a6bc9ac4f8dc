// The link is the text between the two pegs of a move.
import { CALL, directionOf, MOVE, SEVERAL } from '../text/lexicon.ts';
import { range } from '../text/column.ts';
import { isNumber } from '../text/tokens.ts';
import type { Fields } from '../report.ts';
import type { Kind, Table } from '../text/table.ts';

export const linkOf = (table: Table, row: number, { from, to }: Fields): string =>
  table.between(row, Math.min(from, to), Math.max(from, to));

export function isDirected(link: string): boolean {
  const direction = directionOf(link);
  return direction === 'onwards' || direction === 'backwards';
}

export function isCall(table: Table, { first }: Kind, { from, to }: Fields): boolean {
  const before = table.between(first, -1, Math.min(from, to));
  return CALL.test(before) && !MOVE.test(before);
}

/** As "Moving 3 disks from A to C" does. */
export const speaksOfSeveral = (table: Table, row: number): boolean =>
  range(table.sizeOf(row)).some((field) => {
    const code = table.code(row, field);
    return isNumber(code) && code > 1 && SEVERAL.test(table.between(row, field, field + 1));
  });

/** The first peg is the source, unless the wording says otherwise. */
export function orient(table: Table, row: number, left: number, right: number): Fields {
  const backwards = directionOf(table.between(row, left, right)) === 'backwards';
  return backwards ? { from: right, to: left } : { from: left, to: right };
}
