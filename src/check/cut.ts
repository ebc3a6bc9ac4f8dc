// Moves do not always come one to a line: a nested list has many on each, and indented JSON spreads
// one over several. Such a text is cut into rows where its wording repeats.
import { linkOf } from './link.ts';
import { findPattern } from './pattern.ts';
import { range, readLines, Table } from './table.ts';
import { mix, tokenAt } from './tokens.ts';
import { findPegWords } from './vocabulary.ts';

const SAMPLE_LENGTH = 1 << 15;
const LONGEST_PERIOD = 7;
const MOVE_WORDING = 0;

interface Cut {
  /** The wording before each value of a move but the first. */
  readonly leads: readonly number[];
  /** Whether a count stands before the first move, with nothing to set it apart. */
  readonly afterCount: boolean;
}

function applyCut(lines: Table, { leads, afterCount }: Cut): Table {
  const { text, values } = lines;
  const table = new Table(text, values);
  const size = leads.length + 1;
  const startsMove = (value: number) =>
    value + size <= values.code.length &&
    leads.every((lead, index) => values.lead.at(value + 1 + index) === lead);
  const endOf = (value: number) =>
    values.offset.at(value) + tokenAt(text, values.offset.at(value)).length;
  let skips = afterCount ? 1 : 0;
  let value = 0;

  for (let row = 0; row < lines.length; row++) {
    const [line, first] = [lines.line.at(row), lines.firstValue.at(row)];
    const end = first + lines.sizeOf(row);
    const add = (wording: number, start: number) => {
      const offset = start === first ? lines.offset.at(row) : endOf(start - 1);
      table.add(wording, line, offset, start, value - start);
    };
    if (first === end && value === first) add(mix(-1, lines.kind.at(row)), first);
    while (value < end) {
      const start = value;
      let wording = MOVE_WORDING;
      while (value < end && (!startsMove(value) || skips-- > 0)) {
        wording = mix(wording, values.lead.at(value++));
      }
      if (value === start) value += size;
      add(wording, start);
    }
  }
  return table;
}

/** For each period, the cuts that begin where the wording in the middle starts to repeat. */
function possibleCuts({ values: { lead } }: Table): Cut[] {
  return range(LONGEST_PERIOD - 1).flatMap((index) => {
    const period = index + 2;
    let start = Math.min(lead.length >> 1, lead.length - period);
    if (start < 1) return [];
    while (start > 1 && lead.at(start - 1) === lead.at(start - 1 + period)) start--;
    const leadsFrom = (first: number) => range(period - 1).map((at) => lead.at(first + at));
    const repeatsEvery = (step: number) =>
      period % step === 0 &&
      range(period - 1).every(
        (at) => at < step || lead.at(start + at) === lead.at(start + at - step),
      );
    // Twice the true period would read every other move. Bare values repeat at any period.
    if (
      period > 3 &&
      [2, 3].some((step) => step < period && repeatsEvery(step)) &&
      (period > 4 || !repeatsEvery(1))
    )
      return [];
    return [
      { leads: leadsFrom(start), afterCount: false },
      { leads: leadsFrom(start), afterCount: true },
      { leads: leadsFrom(start + 1), afterCount: false },
    ];
  });
}

/** A cut counts only if it finds several moves to a line, or moves that no single line holds. */
function rateCut(lines: Table, cut: Cut, linesHoldMoves: boolean): number {
  const table = applyCut(lines, cut);
  const pattern = findPattern(table);
  if (pattern?.kind.size !== cut.leads.length + 1 || pattern.kind.count < 2) return 0;
  const { count, size } = pattern.kind;
  const used = new Set(table.rowsOf(pattern.kind, count).map((row) => table.line.at(row)));

  const covered = (count * size) / lines.values.code.length;
  // Any column of numbers can be paired up, so one with nothing between them must be flawless.
  const isJoined = linkOf(table, pattern.kind.first, pattern.fields).trim() !== '';
  const isFlawless = pattern.score > 0.6 * Math.log2(count + 1);
  const applies =
    used.size * 1.4 <= count || (count > 2 && !linesHoldMoves && (isJoined || isFlawless));
  // Out of phase, a cut leaves half a move over at the end, as well as at the start.
  const { first, last } = pattern.kind;
  const isRagged =
    first > 0 &&
    last + 1 < table.length &&
    table.sizeOf(last + 1) > 0 &&
    table.lead(last + 1, 0) === table.lead(last, 0);
  const spansMoves = /[\])}].*[[({]|["'],\s*["']\p{L}+ /u.test(table.between(first, 0, size - 1));
  const fit = (isRagged ? 0.5 : 1) * (spansMoves ? 0.3 : 1) * (1 + covered / 50);
  return applies && covered > 0.4 ? pattern.score * fit : 0;
}

/** Cuts a text into rows, so that each move has one to itself. */
export function readTable(text: string): Table {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const pegWords = findPegWords(sample);
  const lines = readLines(sample.slice(0, SAMPLE_LENGTH / 4), pegWords);
  let best: Cut | undefined;
  const byLine = findPattern(lines);
  let bestScore = (byLine?.score ?? 0) * 1.03;
  for (const cut of possibleCuts(lines)) {
    const score = rateCut(lines, cut, (byLine?.kind.count ?? 0) > 1);
    if (score > bestScore) [best, bestScore] = [cut, score];
  }
  const table = readLines(text, pegWords);
  return best ? applyCut(table, best) : table;
}
