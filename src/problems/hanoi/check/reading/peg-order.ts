import { PLACES, ROLES } from '../text/lexicon.ts';
import { SAMPLED_ROWS, type Pattern } from './pattern.ts';
import { choosePegs, USUAL_PEGS } from './pegs.ts';
import { range } from '../text/column.ts';
import type { Table } from '../text/table.ts';
import { isNumber, wordsOf } from '../text/tokens.ts';

/** By the first word of a name that has a place: "the middle one" is not peg one. */
const placeOf = (name: string, lexicon: typeof PLACES): number =>
  [name.toLowerCase(), ...wordsOf(name)]
    .map((word) => lexicon.findIndex((set) => set.has(word)))
    .find((place) => place >= 0) ?? -1;

/** Where each name stands on the board, if the names say so, and whether they set the task. */
function placeNames(names: readonly string[]) {
  for (const lexicon of [ROLES, PLACES]) {
    const places = names.map((name) => placeOf(name, lexicon));
    const left = [0, 1, 2].filter((place) => !places.includes(place));
    const known = places.filter((place) => place >= 0);
    if (known.length < 2 || known.length + left.length > 3) continue;
    const order = places.map((place) => (place < 0 ? (left[0] ?? 0) : place));
    return { order, setsTask: lexicon === ROLES };
  }
  return undefined;
}

/** The pegs in the order of the board. Names that say nothing go from the start to the end. */
export function namePegs(table: Table, { kind, fields }: Pattern) {
  const rows = table.rowsOf(kind, SAMPLED_ROWS);
  const cells = rows.flatMap((row) => [fields.from, fields.to].map((field) => ({ row, field })));
  const codes = cells.map(({ row, field }) => table.code(row, field));
  const chosen = choosePegs(codes);
  const nameOf = (code: number): string => {
    const cell = cells[codes.indexOf(code)];
    if (cell) return table.printed(cell.row, cell.field);
    if (isNumber(code)) return String(code);
    if (!USUAL_PEGS.includes(chosen)) return '';
    const letter = String.fromCharCode(code & 0xff);
    return /[a-z]/.test(table.printed(kind.first, fields.from)) ? letter : letter.toUpperCase();
  };
  const placed = placeNames(chosen.map(nameOf));
  const inSequence = chosen.every((code, at) => isNumber(code) || code === (chosen[0] ?? 0) + at);
  const [start, goal] = [codes[0], table.code(kind.last, fields.to)];
  const rank = (code: number) => (code === start ? 0 : code === goal ? 2 : 1);
  const ranked = chosen.toSorted((a, b) => rank(a) - rank(b));
  const byGame = ranked.length === 2 ? [ranked[0], undefined, ranked[1]] : ranked;
  const ordered = placed ? range(3).map((at) => chosen[placed.order.indexOf(at)]) : byGame;
  const pegs = inSequence ? chosen : range(3).map((at) => ordered[at] ?? NaN);
  const names = pegs.map((code) => (Number.isNaN(code) ? '' : nameOf(code)));
  return { pegs, names, setsTask: placed?.setsTask };
}
