import { Column } from './column.ts';
import { diskFieldIn, findDiskField, NO_LABEL } from './labels.ts';
import { namePegs } from './names.ts';
import type { Pattern } from './pattern.ts';
import { pegOf } from './pegs.ts';
import type { CheckOptions, Fields, LineKind, MoveList, Reading } from './report.ts';
import { selectKinds, type Selection } from './selection.ts';
import { range, type Kind, type Table } from './table.ts';
import { hasCommentary, wordingOf } from './variants.ts';

const SAMPLED_MOVES = 128;
const MOST_KINDS_SHOWN = 8;

/** The moves of a text, with what is needed to point back into it. */
export interface Transcript {
  readonly table: Table;
  readonly pattern: Pattern;
  readonly selection: Selection;
  readonly reading: Reading;
  readonly moves: MoveList;
  readonly rows: Column;
  readonly labels: Int32Array;
  /** The pegs that the text itself gives as the start and the goal. */
  readonly task?: { readonly start: number; readonly goal: number };
}

function describe(table: Table, { kind }: Pattern, { variants, fields }: Selection) {
  const { first, size } = kind;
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

export function readMoves(table: Table, found: Pattern, options: CheckOptions): Transcript {
  const told = corrected(found, options.fields);
  const pattern = told ? { ...found, fields: told } : found;
  const { pegs, names, setsTask } = namePegs(table, pattern);
  const context = {
    table,
    pattern,
    pegs,
    names,
    words: wordingOf(table, pattern.kind),
    hasCommentary: hasCommentary(table, pattern.kind),
  };
  const selection = selectKinds(context, options.kinds ?? {});
  const rows = new Column();
  for (let row = 0; row < table.length; row++) {
    if (selection.fields[table.kind.at(row)]) rows.push(row);
  }

  const labelsOf = (disk: number | undefined, length: number) => {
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
  };
  const { length } = rows;
  const sample = (field: number) => [...labelsOf(field, Math.min(length, SAMPLED_MOVES))];
  const disk = told ? told.disk : findDiskField(table, pattern, sample);

  const [from, to] = [new Uint8Array(length), new Uint8Array(length)];
  const [line, offset] = [new Uint32Array(length), new Uint32Array(length)];
  let lines = 0;
  for (let move = 0; move < length; move++) {
    const row = rows.at(move);
    const at = selection.fields[table.kind.at(row)] ?? pattern.fields;
    from[move] = pegOf(pegs, table.code(row, at.from));
    to[move] = pegOf(pegs, table.code(row, at.to));
    line[move] = table.line.at(row);
    offset[move] = table.offsetOf(row, Math.max(at.from, at.to));
    if (move === 0 || line[move] !== line[move - 1]) lines++;
  }
  let otherLines = -lines;
  for (let row = 0; row < table.length; row++) {
    if (row === 0 || table.line.at(row) !== table.line.at(row - 1)) otherLines++;
  }

  const { task } = selection;
  const stated = task && {
    start: pegOf(pegs, table.code(task.kind.first, task.fields.from)),
    goal: pegOf(pegs, table.code(task.kind.first, task.fields.to)),
  };
  const fields = { ...pattern.fields, disk };
  return {
    table,
    pattern,
    selection,
    reading: { ...describe(table, pattern, selection), pegs: names, fields, otherLines },
    moves: { length, from, to, disk: new Uint8Array(length), line, offset },
    rows,
    labels: labelsOf(disk, length),
    task: setsTask ? { start: 0, goal: 2 } : stated,
  };
}
