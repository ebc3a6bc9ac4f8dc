import type { Catalog } from '../../../i18n/catalog.ts';
import { fill } from '../../../i18n/message.ts';
import { formatNumber } from '../../../i18n/numbers.ts';
import type { Review } from '../../../problems/hanoi/game.ts';
import { diskColour, formatRoute, type Move } from '../../../problems/hanoi/pegs.ts';
import { join } from '../../join.ts';
import { child, patch } from '../../patch.ts';

type Messages = Catalog['game']['review'];

/** A long game is listed this far on either side of the move that strayed. */
const LISTED = 64;

/** The moves left after each move: the shortest way is a straight slope, and a detour a bump. */
export function drawDistances(svg: Element, { distances, shortest, strayedAfter = 0 }: Review) {
  const highest = distances.reduce((most, distance) => Math.max(most, distance));
  const point = (made: number, left: number) => `${made},${highest - left}`;
  patch(svg, { viewBox: `0 0 ${distances.length - 1} ${highest}` });
  child(svg, 'path.shortest', { d: `M${point(0, shortest.length)} ${point(shortest.length, 0)}` });
  child(svg, 'path.taken', { d: `M${distances.map((left, made) => point(made, left)).join(' ')}` });
  child(svg, 'path.stray', { d: `M${point(strayedAfter, shortest.length - strayedAfter)}h0` });
}

/** The two lists of moves, one above the other. */
export function drawMoveLists(table: Element, review: Review, messages: Messages): void {
  const { taken, shortest, strayedAfter } = review;
  const first = Math.max(0, (strayedAfter ?? 0) - LISTED);
  const last = Math.min(taken.length, (strayedAfter ?? 0) + LISTED);
  const indices = Array.from({ length: last - first }, (_, index) => first + index);

  function drawRow(row: Element, name: string, moves: readonly Move[], tone: string): void {
    const cells = indices.map((index) => {
      const tint = index === strayedAfter ? tone : undefined;
      return { key: String(index), move: moves[index], tint };
    });
    join(row, 'td.cell', cells, (cell, { move, tint }) => {
      patch(cell, { 'data-tone': tint });
      const chip = child(cell, 'span.move-chip', { hidden: !move });
      if (!move) return;
      child(chip, 'span.disk-chip', { 'data-colour': diskColour(move.disk) }, move.disk);
      child(chip, 'span.route', {}, formatRoute(move));
    });
    patch(row, { 'aria-label': name });
  }

  const numbers = indices.map((index) => ({ key: formatNumber(index + 1) }));
  const body = child(table, 'tbody.lists');
  join(child(body, 'tr.numbers'), 'th.number', numbers, (cell, { key }) => {
    patch(cell, { scope: 'col' }, key);
  });
  drawRow(child(body, 'tr.taken'), messages.taken, taken, 'fault');
  drawRow(child(body, 'tr.shortest'), messages.shortest, shortest, 'last');
  const range = { first: first + 1, last, count: taken.length };
  const cut = indices.length < taken.length;
  child(table, 'caption.range', { hidden: !cut }, cut ? fill(messages.range, range) : '');
}
