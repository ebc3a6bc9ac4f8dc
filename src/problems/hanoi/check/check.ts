import { checkFormat } from './judging/format.ts';
import { judgeMoves } from './judging/list-verdict.ts';
import { judgeWithoutMoves } from './judging/no-list.ts';
import { quoteFault } from './judging/quote.ts';
import { withDoubt } from './judging/summary.ts';
import { readTable } from './reading/cut.ts';
import { findLoneMove } from './reading/lone-move.ts';
import { findPattern } from './reading/pattern.ts';
import type { CheckOptions, Report } from './report.ts';
import { withoutMarkup } from './text/markup.ts';

function judgeText(text: string, options: CheckOptions): Report {
  const table = readTable(text);
  const pattern = findPattern(table);
  if (pattern) return judgeMoves(table, pattern, options);

  const lone = findLoneMove(text);
  if (lone && (lone.isCertain || options.disks === 1)) {
    return judgeMoves(lone.table, lone.pattern, options);
  }
  const report = judgeWithoutMoves(text, options);
  // The 1 of "disk 1" is not yet a count.
  const mayBeMove = lone && (report.disks ?? 1) === 1;
  return mayBeMove
    ? withDoubt(report, 'loneMove', lone.table.line.at(lone.pattern.kind.first))
    : report;
}

/** Judges what a program printed, in time linear in its length. */
export function check(text: string, options: CheckOptions = {}): Report {
  const { judge } = options;
  const report = judgeText(
    withoutMarkup(text),
    judge ? { ...options, start: 0, goal: 2 } : options,
  );
  const { fault, moves, towers } = report;
  if (fault) return { ...report, judge, fault: { ...fault, text: quoteFault(text, report) } };
  const format = judge && towers[0] && checkFormat(text, judge, moves, towers[0]);
  return { ...report, judge, format };
}
