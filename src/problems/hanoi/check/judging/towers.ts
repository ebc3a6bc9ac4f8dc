// One text may solve several puzzles, each after a heading or a blank line.
import { MAX_DISKS } from '../../puzzle.ts';
import { range } from '../text/column.ts';
import { play, type Stretch } from './play.ts';
import type { Transcript } from '../reading/transcript.ts';
import { claimsIn, remarksIn, type Claim, type Remark } from './remarks.ts';

const MOST_TOWERS = 1000;
const TRIED_SEPARATORS = 8;
const BLANK_LINE = -1;
/** A row of a picture of the towers, in which a rod shows. */
const DRAWING = /^\P{L}*\|\P{L}*$/u;

/** The peg on which some moves leave a whole tower, of any height, that they took from another. */
export function completion({ moves }: Transcript, stretch: Stretch) {
  const start = moves.from[stretch.first] ?? 0;
  const { pegs, legal, largest } = play(moves, stretch, { disks: MAX_DISKS, start });
  const goal = pegs.findIndex((disks, peg) => peg !== start && disks.length === largest);
  return legal === stretch.length && goal >= 0 ? { start, goal, disks: largest } : undefined;
}

/** For each kind of row that stands between moves, the moves that it stands before. */
function separators({ table, rows, moves }: Transcript): number[][] {
  const places = new Map<number, number[]>();
  const note = (kind: number, move: number) => {
    const list = places.get(kind) ?? [];
    if (list.length === 0) places.set(kind, list);
    if (list.at(-1) !== move && list.length <= MOST_TOWERS) list.push(move);
  };
  for (let move = 1; move < moves.length; move++) {
    for (let row = rows.at(move - 1); row < rows.at(move); row++) {
      if (row > rows.at(move - 1)) note(table.kind.at(row), move);
      if (table.line.at(row + 1) > table.line.at(row) + 1) note(BLANK_LINE, move);
    }
  }
  // Amid a commentary on every move, such as the towers drawn, only a heading or a rule can stand out.
  const isCommented = rows.at(moves.length - 1) - rows.at(0) >= 2 * (moves.length - 1);
  for (const { id, first, last, size } of table.kinds) {
    const isHeading = first < rows.at(0) && last < rows.at(moves.length - 1);
    const standsOut = (isHeading || size === 0) && !DRAWING.test(table.textOf(first));
    if (isCommented && !standsOut) places.delete(id);
  }
  // Nested lists, one to a line.
  const lineStarts = range(Math.min(moves.length, 1 << 16)).filter(
    (move) => move > 0 && moves.line[move] !== moves.line[move - 1],
  );
  const isList = lineStarts.every((move) => /^\W*[[(]\s*[[({]/.test(table.textOf(rows.at(move))));
  return [...places.values(), isList ? lineStarts : []]
    .filter(({ length }) => length > 0 && length < MOST_TOWERS && length + 1 < moves.length)
    .sort((a, b) => a.length - b.length)
    .slice(0, TRIED_SEPARATORS);
}

/**
 * The text is several towers only if one kind of line divides it into pieces of which the first,
 * and at least half, are whole towers, all between the same pegs. The three steps of one tower,
 * printed apart, are not: they go between different pegs.
 */
export function splitTowers(transcript: Transcript): Stretch[] {
  const { moves } = transcript;
  const whole = { first: 0, length: moves.length };
  const candidates = separators(transcript);
  if (candidates.length === 0 || completion(transcript, whole)) return [whole];
  let best = { stretches: [whole], finished: 0 };
  for (const places of candidates) {
    const stretches = [0, ...places].map((first, index) => ({
      first,
      length: (places[index] ?? moves.length) - first,
    }));
    const ends = stretches.map((stretch) => completion(transcript, stretch));
    const [model] = ends;
    const finished = ends.filter((end) => end !== undefined);
    const agree = finished.every(
      ({ start, goal }) => start === model?.start && goal === model.goal,
    );
    const restart = stretches.every(({ first }) => moves.from[first] === model?.start);
    const isLikely =
      agree && (restart || finished.length > 1) && finished.length * 2 >= ends.length;
    if (isLikely && finished.length > best.finished)
      best = { stretches, finished: finished.length };
  }
  return best.stretches;
}

/** What stands between a move and the one before it, in the same row or in others. */
function remarksBefore(transcript: Transcript, move: number): Remark[] {
  const { table, rows, moves, pattern, selection, reading } = transcript;
  const { text } = table;
  const bounds = (row: number) => {
    const shift = (selection.fields[table.kind.at(row)]?.from ?? 0) - pattern.fields.from;
    const last = Math.min(shift + pattern.kind.size, table.sizeOf(row)) - 1;
    return { start: table.offsetOf(row, Math.max(0, shift)), end: table.endOf(row, last) };
  };
  const start = move > 0 ? bounds(rows.at(move - 1)).end : 0;
  const end = move < moves.length ? bounds(rows.at(move)).start : text.length;
  const piece = text.slice(start, end).trimEnd();
  const lead = reading.example.around[0]?.trim() ?? '';
  const own = move < moves.length && piece.endsWith(lead) ? lead.length : 0;
  const remarks = remarksIn(piece.slice(0, piece.length - own), moves.line[move - 1] ?? 1);
  return remarks.map((remark) => ({
    ...remark,
    text: remark.text.replace(/^[\])}]+|[[({]+$/g, ''),
  }));
}

/** For each tower, the numbers that are stated before and after it. */
export function claimsAround(transcript: Transcript, stretches: readonly Stretch[]): Claim[][] {
  const { length } = transcript.moves;
  const formsOf = (remarks: Remark[]) => new Set(remarks.map(({ form }) => form));
  const [opening, closing] = [remarksBefore(transcript, 0), remarksBefore(transcript, length)];
  const [openers, closers] = [formsOf(opening), formsOf(closing)];
  // What also comes between the moves of a tower is a commentary on them, such as "Step 1".
  const longest = stretches.reduce((a, b) => (b.length > a.length ? b : a));
  const inner = [1, 2, longest.length - 1].filter((move) => move > 0 && move < longest.length);
  const running = formsOf(inner.flatMap((move) => remarksBefore(transcript, longest.first + move)));

  return stretches.map(({ first, length: size }) => {
    const isClosing = ({ form }: Remark) => closers.has(form) && !openers.has(form);
    const before =
      first === 0
        ? opening
        : remarksBefore(transcript, first).filter((remark) => !isClosing(remark));
    const after =
      first + size === length ? closing : remarksBefore(transcript, first + size).filter(isClosing);
    return [...before, ...after].filter(({ form }) => !running.has(form)).flatMap(claimsIn);
  });
}
