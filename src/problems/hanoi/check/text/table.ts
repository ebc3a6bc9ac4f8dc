// The text as rows of values. A value is a number, a letter or a word that may name a peg, and the
// rest is wording. Rows with the same wording are of one kind.
import { Column } from './column.ts';
import { Names, type Name } from './names.ts';
import { withoutColours } from './terminal.ts';
import { isNumber, mix, Tokens } from './tokens.ts';

/** Wording is hashed, starting from one of these. */
const AFTER_VALUE = 1;
const LINE_START = 2;

export const MAX_KINDS = 2000;
const LONGEST_WORDING = 200;
const LONGEST_VALUE = 60;

class Values {
  readonly code = new Column();
  readonly offset = new Column();
  readonly end = new Column();
  /** A hash of the wording that leads up to the value on its line. */
  readonly lead = new Column();
}

export interface Kind {
  readonly id: number;
  /** How many values such a row has. */
  readonly size: number;
  readonly first: number;
  last: number;
  count: number;
}

export class Table {
  readonly text: string;
  readonly values: Values;
  /** Past the limit, rows of any new wording share one kind, whose values are not looked at. */
  readonly kinds: Kind[] = [];
  readonly kind = new Column();
  readonly line = new Column();
  readonly offset = new Column();
  readonly firstValue = new Column();
  readonly #byWording = new Map<number, Kind>();

  constructor(text: string, values = new Values()) {
    this.text = text;
    this.values = values;
  }

  get length(): number {
    return this.kind.length;
  }

  add(wording: number, line: number, offset: number, firstValue: number, size: number): void {
    const row = this.length;
    // Thirty bits make a small integer, which a map finds fastest.
    let kind = this.#byWording.get(wording >> 2) ?? this.kinds[MAX_KINDS];
    if (!kind) {
      const id = this.kinds.length;
      kind = { id, size: id < MAX_KINDS ? size : 0, first: row, last: row, count: 0 };
      this.kinds.push(kind);
      this.#byWording.set(wording >> 2, kind);
    }
    kind.last = row;
    kind.count++;
    this.kind.push(kind.id);
    this.line.push(line);
    this.offset.push(offset);
    this.firstValue.push(firstValue);
  }

  sizeOf(row: number): number {
    const end = row + 1 < this.length ? this.firstValue.at(row + 1) : this.values.code.length;
    return end - this.firstValue.at(row);
  }

  code(row: number, field: number): number {
    return this.values.code.at(this.firstValue.at(row) + field);
  }

  lead(row: number, field: number): number {
    return this.values.lead.at(this.firstValue.at(row) + field);
  }

  offsetOf(row: number, field: number): number {
    return this.values.offset.at(this.firstValue.at(row) + field);
  }

  endOf(row: number, field: number): number {
    return this.values.end.at(this.firstValue.at(row) + field);
  }

  printed(row: number, field: number): string {
    const start = this.offsetOf(row, field);
    return this.text.slice(start, Math.min(this.endOf(row, field), start + LONGEST_VALUE));
  }

  /** The text after one value of a row and before another. Past either end is the row's edge. */
  between(row: number, after: number, before: number): string {
    const { text } = this;
    const start = after < 0 ? this.offset.at(row) : this.endOf(row, after);
    const isInside = before < this.sizeOf(row);
    const edge = row + 1 < this.length ? this.offset.at(row + 1) : text.length;
    const end = isInside ? this.offsetOf(row, before) : edge;
    const wording = text.slice(start, Math.min(end, start + LONGEST_WORDING));
    return withoutColours(wording).replace(/[\r\n]\s*/g, ' ');
  }

  textOf(row: number): string {
    return this.between(row, -1, Infinity).trim();
  }

  /** The first rows of a kind. */
  rowsOf({ id, first, last }: Kind, limit: number): number[] {
    const rows = [];
    for (let row = first; row <= last && rows.length < limit; row++) {
      if (this.kind.at(row) === id) rows.push(row);
    }
    return rows;
  }
}

/** One row for each line that is not blank. */
export function readLines(text: string, names: readonly Name[]): Table {
  const table = new Table(text);
  const { code, offset, end, lead } = table.values;
  const tokens = new Tokens(text);
  const pegNames = new Names(names);
  for (let line = 1, type = tokens.next(); type !== 'end'; line++, type = tokens.next()) {
    if (type === 'break') continue;
    const { start } = tokens;
    const firstValue = code.length;
    let wording = 0;
    let since = LINE_START;
    for (; type !== 'break' && type !== 'end'; type = tokens.next()) {
      if (type !== 'number' && !pegNames.take(tokens) && type !== 'letter') {
        since = mix(since, tokens.code);
        continue;
      }
      code.push(tokens.code);
      offset.push(tokens.start);
      end.push(tokens.end);
      lead.push(since);
      wording = mix(mix(wording, since), isNumber(tokens.code) ? 1 : 2);
      since = AFTER_VALUE;
    }
    table.add(mix(wording, since), line, start, firstValue, code.length - firstValue);
  }
  return table;
}
