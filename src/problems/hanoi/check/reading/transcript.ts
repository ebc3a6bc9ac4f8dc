import { Column, range } from '../text/column.ts';
import { diskFieldIn, findDiskField, NO_LABEL } from './labels.ts';
import { namePegs } from './peg-order.ts';
import { SAMPLED_ROWS, type Pattern } from './pattern.ts';
import { pegOf } from './pegs.ts';
import type { CheckOptions, Fields, LineKind, MoveList, Reading } from '../report.ts';
import { selectKinds, type Selection } from './selection.ts';
import type { Kind, Table } from '../text/table.ts';
import { contextOf } from './variants.ts';

const MOST_KINDS_SHOWN = 8;

/** Where the moves are. */
interface Found {
  readonly table: Table;
  readonly pattern: Pattern;
  readonly selection: Selection;
  /** The row of each move. */
  readonly rows: Column;
}

/** The moves of a text, with what is needed to point back into it. */
export interface Transcript extends Found {
  readonly reading: Reading;
  readonly moves: MoveList;
  /** The number that the text gives the disk of each move. */
  readonly labels: Int32Array;
  /** The pegs that the text itself gives as the start and the goal. */
  readonly task?: { readonly start: number; readonly goal: number };
}

export const createMoveList = (length: number): MoveList => ({
  length,
  from: new Uint8Array(length),
  to: new Uint8Array(length),
  disk: new Uint8Array(length),
  line: new Uint32Array(length),
  offset: new Uint32Array(length),
});

function describe({ table, pattern, selection: { variants, fields } }: Found) {
  const { first, size } = pattern.kind;
  const around = range(size + 1).map((field) => table.between(first, field - 1, field));
  const values = range(size).map((field) => table.printed(first, field));
  const shown = variants.toSorted((a, b) => Number(a.close) - Number(b.close));
  return {
    example: { line: table.line.at(first), values, around },
    kinds: shown
      .slice(0, MOST_KINDS_SHOWN)
      .map((variant) => lineKind(table, variant.kind, fields[variant.kind.id] !== undefined)),
  };
}

export const lineKind = (table: Table, { first, count }: Kind, isMove: boolean): LineKind => ({
  line: table.line.at(first),
  text: table.textOf(first),
  count,
  isMove,
});

/** The reader's correction, if the pattern has such fields. */
function corrected(pattern: Pattern, fields: Fields | undefined): Fields | undefined {
  const used = [fields?.from, fields?.to, ...(fields?.disk === undefined ? [] : [fields.disk])];
  const exists = (field?: number) => range(pattern.kind.size).includes(field ?? -1);
  return used.every(exists) && new Set(used).size === used.length ? fields : undefined;
}

/** The disk that each of some rows names, where the pattern has it at the field `disk`. */
function readLabels(
  { table, pattern, selection, rows }: Found,
  disk: number | undefined,
  length: number,
) {
  const labels = new Int32Array(length).fill(NO_LABEL);
  if (disk === undefined) return labels;
  const fields = table.kinds.map(({ id, first }) => {
    const at = selection.fields[id];
    return at && (id === pattern.kind.id ? disk : diskFieldIn(table, pattern, disk, first, at));
  });
  for (let move = 0; move < length; move++) {
    const field = fields[table.kind.at(rows.at(move))];
    if (field !== undefined) labels[move] = table.code(rows.at(move), field);
  }
  return labels;
}

function listMoves({ table, pattern, selection, rows }: Found, pegs: readonly number[]): MoveList {
  const moves = createMoveList(rows.length);
  for (let move = 0; move < rows.length; move++) {
    const row = rows.at(move);
    const { from, to } = selection.fields[table.kind.at(row)] ?? pattern.fields;
    moves.from[move] = pegOf(pegs, table.code(row, from));
    moves.to[move] = pegOf(pegs, table.code(row, to));
    moves.line[move] = table.line.at(row);
    moves.offset[move] = table.offsetOf(row, Math.max(from, to));
  }
  return moves;
}

/** How many different lines there are in a rising list of them. */
function countLines(length: number, lineAt: (index: number) => number | undefined): number {
  let lines = 0;
  for (let at = 0; at < length; at++) if (at === 0 || lineAt(at) !== lineAt(at - 1)) lines++;
  return lines;
}

export function readMoves(table: Table, likeliest: Pattern, options: CheckOptions): Transcript {
  const given = corrected(likeliest, options.fields);
  const pattern = given ? { ...likeliest, fields: given } : likeliest;
  const { pegs, names, setsTask } = namePegs(table, pattern);
  const selection = selectKinds(contextOf(table, pattern, pegs, names), options.kinds ?? {});
  const rows = new Column();
  for (let row = 0; row < table.length; row++) {
    if (selection.fields[table.kind.at(row)]) rows.push(row);
  }

  const found = { table, pattern, selection, rows };
  const moves = listMoves(found, pegs);
  const sample = (field: number) => [
    ...readLabels(found, field, Math.min(rows.length, SAMPLED_ROWS)),
  ];
  const disk = given ? given.disk : findDiskField(table, pattern, sample);
  const otherLines =
    countLines(table.length, (row) => table.line.at(row)) -
    countLines(moves.length, (move) => moves.line[move]);
  const { heading } = selection;
  const stated = heading && {
    start: pegOf(pegs, table.code(heading.kind.first, heading.fields.from)),
    goal: pegOf(pegs, table.code(heading.kind.first, heading.fields.to)),
  };
  return {
    ...found,
    reading: { ...describe(found), pegs: names, fields: { ...pattern.fields, disk }, otherLines },
    moves,
    labels: readLabels(found, disk, rows.length),
    task: setsTask ? { start: 0, goal: 2 } : stated,
  };
}
