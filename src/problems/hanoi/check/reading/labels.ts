// The numbers that a text gives its disks. A move that names the wrong disk is a wrong move, so
// they are held to, once it is clear that they are not step numbers or something else.
import { DISK, MOVE, PIECES } from '../text/lexicon.ts';
import type { Pattern } from './pattern.ts';
import type { Fields } from '../report.ts';
import { range } from '../text/column.ts';
import type { Table } from '../text/table.ts';
import { isNumber, wordsOf } from '../text/tokens.ts';
import { wordingOf } from './variants.ts';

/** For a move that names no disk. */
export const NO_LABEL = -(2 ** 31);

const spareNumbers = (table: Table, row: number, { from, to }: Fields) =>
  range(table.sizeOf(row)).filter(
    (field) => field !== from && field !== to && isNumber(table.code(row, field)),
  );

/** Where another kind of row has the value that the pattern has at `disk`. */
export function diskFieldIn(table: Table, pattern: Pattern, disk: number, row: number, at: Fields) {
  const spare = spareNumbers(table, row, at);
  const aligned = disk - pattern.fields.from + at.from;
  const asMany = spare.length >= spareNumbers(table, pattern.kind.first, pattern.fields).length;
  if (asMany && spare.includes(aligned)) return aligned;
  return spare.find((field) => isCalledDisk(table, row, field));
}

function isCalledDisk(table: Table, row: number, field: number): boolean {
  const before = table.between(row, field - 1, field);
  const after = table.between(row, field, field + 1);
  const wordBefore = wordsOf(before).filter((word) => !/^(no|number|[을를])$/.test(word));
  if (DISK.test(wordBefore.at(-1) ?? '') && !/[,;]/.test(before.slice(-2))) return true;
  const isOrdinal = /^\s*(?:[번号號番]|th\b)/.test(after) || before.endsWith('第');
  return isOrdinal && DISK.test(after.slice(0, 8));
}

/** The share of the labels, from the second on, of which something is true. */
const share = (labels: number[], test: (label: number, index: number) => boolean) =>
  labels.filter((label, index) => index > 0 && test(label, index)).length / (labels.length - 1);

/** The pattern's field that names the disk. `sample` gives a field's values in the first moves. */
export function findDiskField(
  table: Table,
  { kind, fields }: Pattern,
  sample: (field: number) => number[],
): number | undefined {
  const row = kind.first;
  const columns = spareNumbers(table, row, fields).map((field) => {
    const all = sample(field);
    const labels = all.filter((label) => label !== NO_LABEL);
    const isRegular = labels.length === all.length && kind.count * 2 >= Math.min(all.length, 6);
    const rises = (by: number) => share(labels, (label, at) => label - by === labels[at - 1]) > 0.7;
    // The smallest disk makes every other move.
    const smallest = usualLabel(Int32Array.from(labels), 0, 2);
    const alternates = share(labels, (label, at) => (label === smallest) === (at % 2 === 0));
    const isConstant = new Set(labels).size === 1;
    const [before = '', after = ''] = [field, field + 1].map((at) =>
      table.between(row, at - 1, at),
    );
    const isQuantity = isConstant && (DISK.test(after) || PIECES.test(after));
    const isFixture = isConstant && (MOVE.test(before) || /[[(/]\s*$/.test(before));
    const named = isCalledDisk(table, row, field) && !(isConstant && /^\s*개/.test(after));
    return {
      field,
      labels,
      alternates,
      isConstant,
      named,
      open: isRegular && !rises(1) && !rises(-1) && !isFixture && !isQuantity,
    };
  });
  const named = columns.find((column) => column.named);
  if (named) return named.field;

  const open = columns.filter((column) => column.open && column.labels.length > 1);
  const [only] = open;
  if (only && open.length === 1 && only.labels.every((label) => label <= 100)) {
    const isBare = wordingOf(table, kind).size === 0 && kind.size === 3;
    if (isBare || only.labels.length === 3 || (!only.isConstant && only.alternates > 0.6)) {
      return only.field;
    }
  }
  return open.find(({ labels, alternates }) => labels.length >= 7 && alternates > 0.8)?.field;
}

/** Disk `d` has the label `smallest + step * (d - 1)`. */
export interface Numbering {
  readonly smallest: number;
  readonly step: number;
  /** The height of the tower, where the labels count down from the top. */
  readonly disks?: number;
}

/** The commonest of every `stride`-th of the first labels, so that one slip does not decide. */
function usualLabel(labels: Int32Array, first: number, stride: number): number | undefined {
  const some = [...labels.subarray(0, 32)].filter(
    (label, index) => index % stride === first && label !== NO_LABEL,
  );
  const countOf = (label: number) => some.filter((other) => other === label).length;
  return some.sort((a, b) => countOf(b) - countOf(a) || Math.abs(a - 1) - Math.abs(b - 1))[0];
}

/** Disks are numbered from 1 or from 0, from either end, or by their widths. */
export function findNumbering(labels: Int32Array): Numbering | undefined {
  const [smallest, second] = [usualLabel(labels, 0, 2), usualLabel(labels, 1, 4)];
  if (smallest === undefined) return undefined;
  if (second === smallest - 1 && smallest > 0 && smallest <= 100) {
    return { smallest, step: -1, disks: smallest + (labels.includes(0) ? 1 : 0) };
  }
  const step = (second ?? smallest) - smallest;
  if (step > 1 && usualLabel(labels, 3, 8) === smallest + 2 * step) return { smallest, step };
  if (smallest >= 10 && step === smallest) return { smallest, step };
  return { smallest: smallest === 0 ? 0 : 1, step: 1 };
}
