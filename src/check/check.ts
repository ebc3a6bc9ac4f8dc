import { MAX_LISTED_DISKS } from '../hanoi/judge.ts';
import { judgeCount } from './count-verdict.ts';
import { readTable } from './cut.ts';
import { judgeMoves } from './judge-moves.ts';
import { checkFormat } from './judges.ts';
import { findPattern } from './pattern.ts';
import { claimsIn, remarksIn } from './remarks.ts';
import type { CheckOptions, Fault, Report } from './report.ts';
import type { Table } from './table.ts';
import { summarise } from './verdict.ts';

export * from './report.ts';

const QUOTED_AROUND = 60;
/** Pegs that no space divides: `13`, or `1 31 23 2` from a forgotten line break. */
const RUN_TOGETHER = /^(?:[0-3]{2}\s*\n){3}|^\d+( [0-3]{2}){3}|^[1-3]{14,}\s*$/m;

/** A count alone is an answer, unless lines that could not be read may be its moves. */
function judgeWithoutMoves(table: Table, options: CheckOptions): Report {
  const [from, to, disk] = [new Uint8Array(), new Uint8Array(), new Uint8Array()];
  const moves = { length: 0, from, to, disk, line: new Uint32Array(), offset: new Uint32Array() };
  const none = { ...summarise([]), moves };
  const doubt = (line: number): Report => ({
    ...none,
    verdict: 'ambiguous',
    fault: { kind: 'doubt', cause: 'noPattern', line },
  });
  const joined = RUN_TOGETHER.exec(table.text.slice(0, 2000));
  if (joined) return doubt(table.text.slice(0, joined.index).split('\n').length);

  const remarks = remarksIn(table.text, 1);
  const claims = options.ignoreCount ? [] : remarks.flatMap(claimsIn);
  const tower = judgeCount(claims, options);
  if (!tower) return none;
  const unread = remarks.filter(
    (remark) =>
      /[\p{L}\d]/u.test(remark.text) && claimsIn(remark).every(({ role }) => role === 'unknown'),
  );
  const isLow = !tower.fault && tower.disks <= MAX_LISTED_DISKS;
  if (unread.length > (isLow ? 1 : 4)) return doubt(unread[0]?.line ?? 1);
  // A low tower's moves should follow its count. Anything else there is most likely a crash.
  if (isLow && unread.some(({ line }) => line > (tower.count?.line ?? 0))) return none;
  return { ...summarise([tower]), moves };
}

/** The faulty line, or of a long one the part around the faulty move. */
function quote(table: Table, { moves, towers, focus }: Report, { line, move }: Fault) {
  let row = 0;
  while (row < table.length && table.line.at(row) !== line) row++;
  if (row === table.length) return undefined;
  const start = table.offset.at(row);
  const at = move ? (moves.offset[(towers[focus]?.first ?? 0) + move - 1] ?? start) : start;
  const from = Math.max(start, at - QUOTED_AROUND);
  const [text = ''] = table.text.slice(from, from + 2 * QUOTED_AROUND).split(/[\r\n]/);
  return (from > start ? '…' : '') + text.trimEnd() + (text.length < 2 * QUOTED_AROUND ? '' : '…');
}

/** Judges what a program printed, in time linear in its length. */
export function check(text: string, options: CheckOptions = {}): Report {
  const { judge } = options;
  const table = readTable(text);
  const pattern = findPattern(table);
  const report = pattern
    ? judgeMoves(table, pattern, judge ? { ...options, start: 0, goal: 2 } : options)
    : judgeWithoutMoves(table, options);
  const { fault, moves, towers } = report;
  if (fault) return { ...report, judge, fault: { ...fault, text: quote(table, report, fault) } };
  const format = judge && towers[0] && checkFormat(text, judge, moves, towers[0]);
  return { ...report, judge, format };
}
