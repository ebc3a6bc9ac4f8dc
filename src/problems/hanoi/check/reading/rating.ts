import { DISK, MOVE } from '../text/lexicon.ts';
import { isCall, isDirected, linkOf, speaksOfSeveral } from './link.ts';
import { choosePegs, pegOf, Rhythm, USUAL_PEGS } from './pegs.ts';
import type { Fields } from '../report.ts';
import { range } from '../text/column.ts';
import type { Kind, Table } from '../text/table.ts';
import { isNumber, wordsOf } from '../text/tokens.ts';

const LONGEST_LINK = 7;

/** Whether an earlier row ends as this kind does, as a first move does behind a prompt. */
function hasForerunner(table: Table, { first, size }: Kind): boolean {
  const endsAlike = (other: Kind) =>
    range(size - 1).every(
      (back) =>
        table.lead(first, size - 1 - back) === table.lead(other.first, other.size - 1 - back),
    );
  return table.kinds.some((other) => other.first < first && other.size >= size && endsAlike(other));
}

/** Whether the text between two fields reaches over a peg, or into the next move. */
function isFarFetched(table: Table, row: number, fields: Fields): boolean {
  const link = linkOf(table, row, fields);
  const skipsPeg =
    !isNumber(table.code(row, fields.from)) && /(?<!\p{L})[A-C](?!\p{L})/u.test(link);
  const startsAgain = MOVE.test(link) && DISK.test(link) && DISK.test(table.between(row, -1, 0));
  const leavesItem = /[\])}]\s*,?\s*[[({]/.test(link) && Math.abs(fields.from - fields.to) > 1;
  return skipsPeg || startsAgain || leavesItem || wordsOf(link).length > LONGEST_LINK;
}

/** Two numbers in a stray line prove nothing, so a lone move must be bare or say that it is one. */
function saysItIsMove(
  table: Table,
  { first, size }: Kind,
  fields: Fields,
  usual: boolean,
): boolean {
  const text = table.textOf(first).replace(/^.*\?\s/, '');
  const link = linkOf(table, first, fields);
  const names = [fields.from, fields.to].map((field) => table.printed(first, field).toLowerCase());
  const saysMove = MOVE.test(text) || DISK.test(text);
  const isBare = wordsOf(text.replace(/^.*:\s/, '')).every(
    (word) => word.length === 1 || names.includes(word) || isDirected(word),
  );
  if (isDirected(link)) return saysMove || isBare || isDirected(link.replace(/\p{L}/gu, ''));
  const endsRow = Math.max(fields.from, fields.to) === size - 1;
  const areNames = usual || names.every((name) => /^\p{L}/u.test(name));
  return areNames && endsRow && size <= 4 && !/^[.:/]$/.test(link) && (isBare || saysMove);
}

const standsAlone = (table: Table, kind: Kind, fields: Fields, usual: boolean): boolean =>
  saysItIsMove(table, kind, fields, usual) &&
  !isFarFetched(table, kind.first, fields) &&
  !speaksOfSeveral(table, kind.first);

/** From 0 to 1, how far the text around two fields lets them be a move rather than a call. */
function plausibility(
  table: Table,
  kind: Kind,
  rows: number[],
  fields: Fields,
  pegs: readonly number[],
) {
  const [left, right] = [Math.min(fields.from, fields.to), Math.max(fields.from, fields.to)];
  const pegAt = (row: number, field: number) => pegOf(pegs, table.code(row, field));
  const third = range(kind.size).find((field) =>
    rows.every((row) => pegAt(row, field) + pegAt(row, left) + pegAt(row, right) === 3),
  );
  const skipsPeg = range(right).some((field) => {
    const varies = () =>
      rows.some((row) => table.code(row, field) !== table.code(kind.first, field));
    return (
      field > left && (field === third || !isNumber(table.code(kind.first, field))) && varies()
    );
  });
  const directed = isDirected(linkOf(table, kind.first, fields));
  const hasThird = third !== undefined && rows.length > 2;
  // Such rows are permutations.
  if (hasThird && !directed && kind.size === 3 && !MOVE.test(table.textOf(kind.first))) return 0;
  return (
    (skipsPeg ? 0.2 : 1) *
    (directed ? 1 : hasThird ? 0.2 : 0.6) *
    (hasThird ? 0.6 : 1) *
    (isCall(table, kind, fields) ? 0.3 : 1) *
    // Between equals, neighbours win, and then the later pair: a disk or a step comes first.
    (1 - (right - left) / 100 + right / 10_000)
  );
}

/** How much two fields of some rows behave like the pegs of moves. At 0, they are not. */
export function rate(table: Table, kind: Kind, rows: number[], fields: Fields): number {
  const routes = rows.map((row) => [table.code(row, fields.from), table.code(row, fields.to)]);
  const pegs = choosePegs(routes.flat());
  const rhythm = new Rhythm();
  for (const [from = 0, to = 0] of routes) rhythm.add(pegOf(pegs, from), pegOf(pegs, to));
  const named = routes.filter((route) => route.every((code) => pegs.includes(code))).length;

  const directed = isDirected(linkOf(table, kind.first, fields));
  // With nothing else on the line, or an arrow between them, even mostly wrong pegs are moves.
  const isSmall = routes.flat().every((code) => !isNumber(code) || code < 10);
  const isBare = kind.size === 2 && !/\p{L}{2}/u.test(table.textOf(kind.first));
  const isEvident = directed || (isBare && isSmall && rhythm.sound > 0);
  if (isEvident ? named * 3 < rows.length : rhythm.sound * 2 <= rows.length) return 0;
  const isRepeated = kind.count > 2 || (kind.count === 2 && hasForerunner(table, kind));
  if (!isRepeated && !standsAlone(table, kind, fields, USUAL_PEGS.includes(pegs))) return 0;

  const likeness = (named + 2 * rhythm.sound + 4 * rhythm.inStep) / (7 * rows.length);
  // Every solution takes two disks off the tower, and puts the first on the second.
  const [first = [], second = [], third = []] = routes;
  const opensWell = first[0] === second[0] && third[0] === first[1] && third[1] === second[1];
  const weight = Math.log2(kind.count + 1) * (opensWell ? 1.1 : 1);
  return weight * likeness ** 2 * plausibility(table, kind, rows, fields, pegs);
}
