// Signs that the reading has missed something, so that its verdict is not to be trusted.
import { isCall, isDirected, linkOf } from '../reading/link.ts';
import type { Transcript } from '../reading/transcript.ts';
import { isOutside } from '../reading/variants.ts';
import type { Report, Tower } from '../report.ts';
import { BLANKS } from '../text/lexicon.ts';
import { range } from '../text/column.ts';
import type { Kind } from '../text/table.ts';
import { isNumber, tokensOf } from '../text/tokens.ts';

/** The first row that was passed over although it might be a move. */
export function findSuspect({ table, selection, rows }: Transcript, towers: readonly Tower[]) {
  const spans = towers.map(({ first, length }) => [rows.at(first), rows.at(first + length - 1)]);
  const suspects = new Map(selection.suspects.map((suspect) => [suspect.kind.id, suspect]));
  for (let row = 0, tower = 0; row < table.length && suspects.size > 0; row++) {
    if (row > (spans[tower]?.[1] ?? Infinity)) tower++;
    const suspect = suspects.get(table.kind.at(row));
    const isInside = row > (spans[tower]?.[0] ?? Infinity);
    if (suspect && (isInside || !suspect.onlyInside)) {
      return { kind: suspect.kind, line: table.line.at(row) };
    }
  }
  return undefined;
}

/**
 * Where pegs are named in words, a line which shows that the names were not told apart: it has a
 * fourth name, or is joined as a move is and was not read as one.
 */
export function findUnclearNames(transcript: Transcript, { fault }: Report): number | undefined {
  const { table, pattern, selection, reading, moves } = transcript;
  if (!reading.pegs.some((name) => /^\D../u.test(name) || /^\p{Lo}/u.test(name))) return undefined;
  if (fault?.kind === 'unknownPeg' && !BLANKS.has(fault.value.toLowerCase())) return fault.line;

  const link = tokensOf(linkOf(table, pattern.kind.first, pattern.fields));
  const pointer = link.find(({ text }) => isDirected(text));
  const points = ({ first }: Kind) =>
    tokensOf(table.textOf(first)).some(({ code }) => code === pointer?.code);
  const namesIn = ({ first, size }: Kind) =>
    range(size).filter((field) => !isNumber(table.code(first, field))).length;
  const isUnread = (kind: Kind) =>
    !selection.fields[kind.id] &&
    !isCall(table, kind, { from: 0, to: 0 }) &&
    (namesIn(kind) === 2 || (namesIn(kind) > 0 && points(kind)));
  const isAmongMoves = (kind: Kind) => moves.length === 1 || !isOutside(kind, pattern.kind);
  const unclear =
    namesIn(pattern.kind) > 4 ? pattern.kind : table.kinds.filter(isAmongMoves).find(isUnread);
  return unclear && table.line.at(unclear.first);
}
