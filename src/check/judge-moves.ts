import { directionOf } from './lexicon.ts';
import { linkOf } from './link.ts';
import type { Pattern } from './pattern.ts';
import { lineKind, readMoves, type Transcript } from './read.ts';
import type { CheckOptions, Doubt, Report, Tower } from './report.ts';
import type { Table } from './table.ts';
import { claimsAround, completion, splitTowers } from './towers.ts';
import { judgeTower, summarise } from './verdict.ts';

function judgeTowers(transcript: Transcript, options: CheckOptions): Report {
  const stretches = splitTowers(transcript);
  const claims = claimsAround(transcript, stretches);
  // Of several towers, one must have the stated number of disks: if no other has, the last.
  const isMet =
    stretches.length > 1 &&
    stretches.some((stretch) => completion(transcript, stretch)?.disks === options.disks);
  const towers = stretches.map((stretch, index) => {
    const disks = !isMet && index === stretches.length - 1 ? options.disks : undefined;
    const stated = (claims[index] ?? []).filter(
      ({ role }) => !options.ignoreCount || role === 'size',
    );
    return judgeTower(transcript, stretch, stated, { ...options, disks });
  });
  return { ...summarise(towers), moves: transcript.moves, reading: transcript.reading };
}

/** The first line that was passed over although it might be a move. */
function findSuspect({ table, selection, rows }: Transcript, towers: readonly Tower[]) {
  const spans = towers.map(({ first, length }) => [rows.at(first), rows.at(first + length - 1)]);
  const suspects = new Map(selection.suspects.map((suspect) => [suspect.kind.id, suspect]));
  for (let row = 0, tower = 0; row < table.length && suspects.size > 0; row++) {
    if (row > (spans[tower]?.[1] ?? Infinity)) tower++;
    const suspect = suspects.get(table.kind.at(row));
    const isInside = row > (spans[tower]?.[0] ?? Infinity);
    if (suspect && (isInside || !suspect.onlyInside))
      return { kind: suspect.kind, line: table.line.at(row) };
  }
  return undefined;
}

/** A second reading never makes a list pass. If it would, the text is ambiguous. */
export function judgeMoves(table: Table, pattern: Pattern, options: CheckOptions): Report {
  const transcript = readMoves(table, pattern, options);
  const report = judgeTowers(transcript, options);
  const doubt = (cause: Doubt, line: number): Report => ({
    ...report,
    verdict: 'ambiguous',
    fault: { kind: 'doubt', cause, line },
  });
  if (report.verdict === 'optimal' || report.verdict === 'solved') {
    const suspect = findSuspect(transcript, report.towers);
    if (suspect) {
      // Offered as a move, so that the reader can say that it is none.
      const offered = lineKind(table, suspect.kind, true);
      const kinds = [
        offered,
        ...transcript.reading.kinds.filter(({ line }) => line !== offered.line),
      ];
      return { ...doubt('strayLine', suspect.line), reading: { ...transcript.reading, kinds } };
    }
    if (report.verdict === 'optimal') return report;
  }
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
  if (loose[0] !== undefined && wouldPass({ kinds })) return doubt('strayLine', loose[0]);

  const { from, to, disk } = reading.fields;
  const isUnknown = directionOf(linkOf(table, pattern.kind.first, reading.fields)) === 'unknown';
  if (isUnknown && !options.fields && wouldPass({ fields: { from: to, to: from, disk } })) {
    return doubt('direction', reading.example.line);
  }
  return report;
}
