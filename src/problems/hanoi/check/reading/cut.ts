// Moves do not always come one to a line: a nested list has many on each, and indented JSON spreads
// one over several. Such a text is cut into rows where its wording repeats.
import { isDirected, linkOf } from './link.ts';
import { findPattern } from './pattern.ts';
import type { Name } from '../text/names.ts';
import { range } from '../text/column.ts';
import { readLines, Table } from '../text/table.ts';
import { isNumber, mix } from '../text/tokens.ts';
import { findVocabularies } from './vocabulary.ts';

const SAMPLE_LENGTH = 1 << 15;
const LONGEST_PERIOD = 7;
const MOST_BARE_VALUES = 4;
const MOVE_WORDING = 0;

interface Cut {
  /** The wording before each value of a move but the first. */
  readonly leads: readonly number[];
  /** Whether a count stands before the first move, with nothing to set it apart. */
  readonly afterCount: boolean;
  /** Whether the wording in the middle of the text repeats after just so many values. */
  readonly isPeriodic: boolean;
}

/** One way to read a text, and how well it does. Without a cut, each line is a row. */
interface Layout {
  readonly names: readonly Name[];
  readonly cut?: Cut;
  readonly score: number;
  readonly moves: number;
}

function applyCut(lines: Table, { leads, afterCount }: Cut): Table {
  const { text, values } = lines;
  const table = new Table(text, values);
  const size = leads.length + 1;
  const startsMove = (value: number) =>
    value + size <= values.code.length &&
    leads.every((lead, index) => values.lead.at(value + 1 + index) === lead);
  // Only where moves could start at either value can the count be taken for half of one.
  let firstMove = 0;
  while (afterCount && firstMove < values.code.length && !startsMove(firstMove)) firstMove++;
  const hasCount = afterCount && isNumber(values.code.at(firstMove)) && startsMove(firstMove + 1);
  const count = hasCount ? firstMove : undefined;
  let value = 0;

  for (let row = 0; row < lines.length; row++) {
    const [line, first] = [lines.line.at(row), lines.firstValue.at(row)];
    const end = first + lines.sizeOf(row);
    const add = (wording: number, start: number) => {
      const offset = start === first ? lines.offset.at(row) : values.end.at(start - 1);
      table.add(wording, line, offset, start, value - start);
    };
    if (first === end && value === first) add(mix(-1, lines.kind.at(row)), first);
    while (value < end) {
      const start = value;
      let wording = MOVE_WORDING;
      while (value < end && (!startsMove(value) || value === count)) {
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
    const seen = Math.min(2 * period, lead.length - start);
    const repeatsEvery = (step: number) =>
      range(seen).every((at) => at < step || lead.at(start + at) === lead.at(start + at - step));
    // More than the true period would pass over moves. Bare values repeat at any period.
    const isTooLong = repeatsEvery(1)
      ? period > MOST_BARE_VALUES
      : range(period).some((step) => step > 1 && repeatsEvery(step));
    if (isTooLong) return [];
    const isPeriodic = repeatsEvery(period);
    return [
      { leads: leadsFrom(start), afterCount: false, isPeriodic },
      { leads: leadsFrom(start), afterCount: true, isPeriodic },
      { leads: leadsFrom(start + 1), afterCount: false, isPeriodic },
    ];
  });
}

/** A cut counts only if it finds several moves to a line, or moves that no single line holds. */
function rateCut(lines: Table, cut: Cut, linesHoldMoves: boolean) {
  const table = applyCut(lines, cut);
  const pattern = findPattern(table);
  if (pattern?.kind.size !== cut.leads.length + 1 || pattern.kind.count < 2) return undefined;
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
  const fit =
    (cut.isPeriodic ? 1 : 0.5) * (isRagged ? 0.5 : 1) * (spansMoves ? 0.3 : 1) * (1 + covered / 50);
  return applies && covered > 0.4 ? { score: pattern.score * fit, moves: count } : undefined;
}

/** How a sample is best read with some names: line by line, or with a cut. */
function chooseLayout(sample: string, names: readonly Name[]): Layout {
  const lines = readLines(sample, names);
  const byLine = findPattern(lines);
  const linesHoldMoves =
    !!byLine &&
    (byLine.kind.count > 1 || isDirected(linkOf(lines, byLine.kind.first, byLine.fields)));
  let best: Layout = { names, score: (byLine?.score ?? 0) * 1.03, moves: byLine?.kind.count ?? 0 };
  for (const cut of possibleCuts(lines)) {
    const rating = rateCut(lines, cut, linesHoldMoves);
    if (rating && rating.score > best.score) best = { names, cut, ...rating };
  }
  return best;
}

/** Parts of phrases can look much like pegs, so of two that read as many moves, phrases win. */
const isBetter = (byPhrases: Layout, byWords: Layout): boolean =>
  byPhrases.score * (byPhrases.moves >= byWords.moves ? 2 : 1) > byWords.score;

/** Cuts a text into rows, so that each move has one to itself. */
export function readTable(text: string): Table {
  const { words, phrases } = findVocabularies(text.slice(0, SAMPLE_LENGTH));
  const sample = text.slice(0, SAMPLE_LENGTH / 4);
  const [byWords, byPhrases] = [
    chooseLayout(sample, words),
    phrases && chooseLayout(sample, phrases),
  ];
  const { names, cut } = byPhrases && isBetter(byPhrases, byWords) ? byPhrases : byWords;
  const lines = readLines(text, names);
  return cut ? applyCut(lines, cut) : lines;
}
