import type { Catalog } from '../../../i18n/catalog.ts';
import { diskColour } from '../../../problems/hanoi/pegs.ts';
import { join } from '../../join.ts';
import { child, patch } from '../../patch.ts';

export const binary = (value: bigint, places: number): string =>
  value.toString(2).padStart(places, '0');

/** The place of the lowest 1 of a positive number, counted from 1 at the right. */
export const lowestOne = (value: bigint): number => (value & -value).toString(2).length;

/** Draws into a `<table>` the numbers k − 1 and k in binary, each place above its disk. */
export function drawCounter(
  table: Element,
  k: bigint,
  places: number,
  messages: Catalog['map']['counter'],
): void {
  const body = child(table, 'tbody.rows');
  const disks = Array.from({ length: places }, (_, index) => places - index);
  const flipped = lowestOne(k);

  function drawRow(name: string, heading: string, textOf: (index: number) => string | number) {
    const cells = disks.map((disk, index) => ({ key: String(disk), disk, text: textOf(index) }));
    const marks = [{ key: 'heading', disk: 0, text: heading }, ...cells].map((cell) => ({
      ...cell,
      flipped,
    }));
    join(child(body, `tr.${name}`), 'td.place', marks, (cell, { disk, text }) => {
      const change = disk === flipped ? 'set' : disk < flipped && 'cleared';
      patch(
        cell,
        disk ? { 'data-colour': diskColour(disk), 'data-change': change } : { role: 'rowheader' },
      );
      child(cell, disk && name === 'disks' ? 'span.disk-chip' : 'span.digit', {}, text);
    });
  }

  drawRow('before', String(k - 1n), (index) => binary(k - 1n, places).charAt(index));
  drawRow('now', String(k), (index) => binary(k, places).charAt(index));
  drawRow('disks', messages.disk, (index) => places - index);
}

/** Every move as a mark as tall as its disk, like the marks of a ruler. */
export function drawRuler(ruler: Element, k: bigint, places: number): void {
  const marks = Array.from({ length: 2 ** places - 1 }, (_, index) => {
    const number = BigInt(index + 1);
    return { key: String(number), disk: lowestOne(number), current: number === k };
  });
  join(ruler, 'span.mark', marks, (mark, { disk, current }) => {
    const style = `height:${Math.round((100 * disk) / places)}%`;
    patch(mark, { style, 'data-colour': diskColour(disk), 'data-current': current });
  });
}
