// Puts the outcome of a run into words.
import type { Catalog } from '../../i18n/catalog.ts';
import { fill } from '../../i18n/message.ts';
import type { Analysis } from '../../lab/analysis/analyse.ts';
import type { Finding } from '../../lab/analysis/finding.ts';
import type { Insight } from '../../lab/analysis/insight.ts';
import { LIMITS, megabytes, type RunLimits } from '../../lab/limits.ts';
import type { Failure, Packed } from '../../lab/recording.ts';
import type { Report } from '../../problems/hanoi/check/report.ts';
import { verdictOf, type ShownVerdict } from '../check/verdict.ts';
import { sentence, type LabText, type Sentence } from './sentence.ts';

export type Texts = Pick<Catalog, 'lab' | 'check'>;

export interface Account extends Omit<ShownVerdict, 'details'> {
  readonly sentences: readonly Sentence[];
}

const limitValues = (limits: RunLimits) => ({
  seconds: limits.seconds,
  compileSeconds: limits.compileSeconds,
  depth: LIMITS.depth,
  lines: limits.outputLines,
  output: megabytes(limits.outputLength),
  memory: megabytes(limits.memoryBytes),
});

export function accountOfReport(report: Report, { lab, check }: Texts): Account {
  // Here a line could also be one of the program's.
  const verdict = verdictOf(report, { ...check, line: lab.result.outputLine });
  return { ...verdict, sentences: verdict.details.map((detail) => [detail]) };
}

export function accountOfFailure(
  failure: Failure,
  text: LabText,
  runaway?: Insight['runaway'],
): Account {
  const { line } = failure;
  const where = line && !runaway ? [sentence(text.failures.stoppedAt, { line: String(line) })] : [];
  if (failure.verdict === 'limit') {
    const limit = text.limits[failure.cause];
    const why = runaway
      ? [
          sentence(text.runaway[runaway.kind], {
            line: String(runaway.line),
            parameter: runaway.parameter,
          }),
        ]
      : [];
    const title = runaway?.kind === 'deep' ? text.deepTitle : limit.title;
    return {
      outcome: 'fail',
      headline: title,
      sentences: [...why, sentence(limit.sentence, limitValues(failure.limits)), ...where],
    };
  }
  const { verdict, cause, message } = failure;
  const sentences = cause
    ? [sentence(text.failures[cause], { message }), ...where]
    : [
        sentence(line ? text.failures.at : text.failures.somewhere, {
          line: String(line),
          message,
        }),
      ];
  return { outcome: 'fail', headline: text.failures[verdict], sentences };
}

export function accountOfFinding(
  { kind, caller, made, need, ...finding }: Finding,
  { finding: text }: LabText,
): Account {
  const values = { ...need, caller, made, line: String(finding.line) };
  const instead =
    made === undefined ? text.returned : made.includes('(') ? text.called : text.moved;
  return {
    outcome: 'fail',
    headline: fill(text.titles[kind], values),
    sentences: [
      sentence(need ? text.needs[need.step] : text.done, values),
      sentence(instead, values),
    ],
  };
}

export function accountOfRun(
  { failure }: Packed,
  { report, insight }: Analysis,
  texts: Texts,
): Account {
  const { lab } = texts;
  if (failure) {
    const account = accountOfFailure(failure, lab, insight?.runaway);
    const count = insight?.events.filter(({ type }) => type === 'effect').length ?? 0;
    const before = count > 0 ? [sentence(lab.failures.before, { count })] : [];
    return { ...account, sentences: [...account.sentences, ...before] };
  }
  if (report.verdict === 'no-moves' && insight?.recursive) {
    const sentences = [sentence(lab.result.otherKind, { calls: insight.calls })];
    return { outcome: 'open', headline: lab.result.otherTitle, sentences };
  }
  return accountOfReport(report, texts);
}

/** What the reader should also know about how the program was run. */
export function remarksOn(
  packed: Packed,
  { insight, report, fromLists }: Analysis,
  stdin: string,
  { result }: LabText,
): Sentence[] {
  const { driver, revealed, readAt, failure, top, untraceable } = packed;
  const tooLarge =
    !failure && !untraceable && !insight && (top === undefined || report.moves.length > 0);
  return [
    insight?.faultyMove &&
      !insight.finding &&
      sentence(result.madeAt, { line: String(insight.faultyMove.line) }),
    insight?.otherSize &&
      sentence(result.otherSize, { ...insight.otherSize, disks: report.disks ?? 0 }),
    driver !== undefined && sentence(result.driver, { call: driver }),
    fromLists && sentence(result.fromLists),
    revealed !== undefined && sentence(result.revealed, { value: revealed }),
    readAt !== undefined && !driver && stdin.trim() === '' && sentence(result.noInput),
    untraceable && sentence(result.uninstrumented),
    tooLarge && sentence(result.untraced, { disks: LIMITS.tracedDisks, calls: LIMITS.tracedCalls }),
  ].filter((remark) => typeof remark === 'object');
}

/** Which of the program's pegs is which on the board, unless they go by the same letters. */
export function pegNames({ reading }: Report, { check }: Texts): string {
  const [a, b, c] = reading?.pegs ?? [];
  return a && b && c && (a + b + c).toUpperCase() !== 'ABC'
    ? fill(check.read.pegs, { a, b, c })
    : '';
}
