import { readTable } from './cut.ts';
import { checkFormat } from './judges.ts';
import { directionOf } from './lexicon.ts';
import { findPattern, linkOf, type Pattern } from './pattern.ts';
import { readMoves, type Transcript } from './read.ts';
import { claimsIn, remarksIn } from './remarks.ts';
import type { CheckOptions, Doubt, Fault, Report, Tower } from './report.ts';
import type { Table } from './table.ts';
import { claimsAround, completion, splitTowers } from './towers.ts';
import { judgeCount, judgeTower } from './verdict.ts';

export * from './report.ts';

const QUOTED_AROUND = 60;

function summarise(towers: readonly Tower[]) {
  const faulty = towers.findIndex(({ fault }) => fault);
  const focus = faulty < 0 ? Math.max(0, towers.length - 1) : faulty;
  const none = { verdict: 'no-moves', fault: { kind: 'noMoves' }, disks: undefined } as const;
  const { verdict, fault, disks } = towers[focus] ?? none;
  return { verdict, fault, disks, towers, focus };
}

function judgeMoves(transcript: Transcript, options: CheckOptions): Report {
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
    if (suspect && (isInside || !suspect.onlyInside)) return table.line.at(row);
  }
  return undefined;
}

/** A second reading never makes a list pass. If it would, the text is ambiguous. */
function judgeTable(table: Table, pattern: Pattern, options: CheckOptions): Report {
  const transcript = readMoves(table, pattern, options);
  const report = judgeMoves(transcript, options);
  const doubt = (cause: Doubt, line: number): Report => ({
    ...report,
    verdict: 'ambiguous',
    fault: { kind: 'doubt', cause, line },
  });
  if (report.verdict === 'optimal' || report.verdict === 'solved') {
    const line = findSuspect(transcript, report.towers);
    if (line !== undefined) return doubt('strayLine', line);
    if (report.verdict === 'optimal') return report;
  }
  const wouldPass = (change: CheckOptions) => {
    const changed = { ...options, ...change };
    return judgeMoves(readMoves(table, pattern, changed), changed).verdict === 'optimal';
  };

  const { selection, reading } = transcript;
  const loose = selection.variants
    .filter(({ kind, close }) => !close && selection.fields[kind.id])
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

function judgeWithoutMoves(table: Table, options: CheckOptions): Report {
  const [from, to, disk] = [new Uint8Array(), new Uint8Array(), new Uint8Array()];
  const moves = { length: 0, from, to, disk, line: new Uint32Array(), offset: new Uint32Array() };
  // Pegs that no space divides: `13`, or `1 31 23 2` from a forgotten line break.
  const runTogether =
    /^(?:[0-3]{2}\s*\n){3}|^\d+ [0-3]{2} [0-3]{2} [0-3]\b|^\d+( [0-3]{2}){3}|^[1-3]{14,}\s*$/m;
  const joined = runTogether.exec(table.text.slice(0, 2000));
  const claims = options.ignoreCount ? [] : remarksIn(table.text, 1).flatMap(claimsIn);
  const tower = joined ? undefined : judgeCount(claims, options);
  const report = { ...summarise(tower ? [tower] : []), moves };
  if (!joined) return report;
  const line = table.text.slice(0, joined.index).split('\n').length;
  return { ...report, verdict: 'ambiguous', fault: { kind: 'doubt', cause: 'noPattern', line } };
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
    ? judgeTable(table, pattern, judge ? { ...options, start: 0, goal: 2 } : options)
    : judgeWithoutMoves(table, options);
  const { fault, moves, towers } = report;
  if (fault) return { ...report, judge, fault: { ...fault, text: quote(table, report, fault) } };
  const format = judge && towers[0] && checkFormat(text, judge, moves, towers[0]);
  return { ...report, judge, format };
}
