import { directionOf } from '../text/lexicon.ts';
import { linkOf } from '../reading/link.ts';
import type { Pattern } from '../reading/pattern.ts';
import { lineKind, readMoves, type Transcript } from '../reading/transcript.ts';
import type { CheckOptions, Report } from '../report.ts';
import type { Kind, Table } from '../text/table.ts';
import type { Claim } from './remarks.ts';
import { findSuspect, findUnclearNames } from './doubts.ts';
import { claimsAround, completion, splitTowers } from './towers.ts';
import { judgeTower } from './tower-verdict.ts';
import { summarise, withDoubt } from './summary.ts';

/** What is left of a claim when the text is said to give no count. */
const asSizeOnly = (claim: Claim) => (claim.role === 'size' ? { ...claim, lead: undefined } : []);

function judgeTowers(transcript: Transcript, options: CheckOptions): Report {
  const stretches = splitTowers(transcript);
  const claims = claimsAround(transcript, stretches);
  // Of several towers, one must have the stated number of disks: if no other has, the last.
  const isMet =
    stretches.length > 1 &&
    stretches.some((stretch) => completion(transcript, stretch)?.disks === options.disks);
  const towers = stretches.map((stretch, index) => {
    const disks = !isMet && index === stretches.length - 1 ? options.disks : undefined;
    const around = claims[index] ?? [];
    const stated = options.ignoreCount ? around.flatMap(asSizeOnly) : around;
    return judgeTower(transcript, stretch, stated, { ...options, disks });
  });
  return { ...summarise(towers), moves: transcript.moves, reading: transcript.reading };
}

/** The line is offered as a move, so that the reader can say that it is none. */
function doubtLine(
  report: Report,
  { table, reading }: Transcript,
  kind: Kind,
  line: number,
): Report {
  const offered = lineKind(table, kind, true);
  const kinds = [offered, ...reading.kinds.filter((other) => other.line !== offered.line)];
  return { ...withDoubt(report, 'strayLine', line), reading: { ...reading, kinds } };
}

/** A second reading never makes a list pass. If it would, the text is ambiguous. */
export function judgeMoves(table: Table, pattern: Pattern, options: CheckOptions): Report {
  const transcript = readMoves(table, pattern, options);
  const report = judgeTowers(transcript, options);
  const isSolved = report.verdict === 'optimal' || report.verdict === 'solved';
  const suspect = isSolved && findSuspect(transcript, report.towers);
  if (suspect) return doubtLine(report, transcript, suspect.kind, suspect.line);
  const unclear = options.fields ? undefined : findUnclearNames(transcript, report);
  // A longer solution bears its reading out. One move does not.
  if (report.verdict === 'optimal' && !(unclear && report.moves.length === 1)) return report;

  const wouldPass = (change: CheckOptions) => {
    const changed = { ...options, ...change };
    return judgeTowers(readMoves(table, pattern, changed), changed).verdict === 'optimal';
  };
  const { selection, reading } = transcript;
  const loose = selection.variants
    .filter(({ kind, close, afterPrompt }) => (!close || afterPrompt) && selection.fields[kind.id])
    .map(({ kind }) => table.line.at(kind.first))
    .filter((line) => options.kinds?.[line] === undefined);
  const kinds = { ...options.kinds, ...Object.fromEntries(loose.map((line) => [line, false])) };
  if (loose[0] && wouldPass({ kinds })) return withDoubt(report, 'strayLine', loose[0]);

  const { from, to, disk } = reading.fields;
  const isUnknown = directionOf(linkOf(table, pattern.kind.first, reading.fields)) === 'unknown';
  if (isUnknown && !options.fields && wouldPass({ fields: { from: to, to: from, disk } })) {
    return withDoubt(report, 'direction', reading.example.line);
  }
  return unclear ? withDoubt(report, 'pegNames', unclear) : report;
}
