import type { Catalog } from '../../../i18n/catalog.ts';
import { fill } from '../../../i18n/message.ts';
import { formatNumber } from '../../../i18n/numbers.ts';
import type { JudgeFile } from '../../../problems/hanoi/judge-file.ts';
import { MAX_LISTED_DISKS } from '../../../problems/hanoi/judge.ts';
import { formatRoute } from '../../../problems/hanoi/pegs.ts';
import { join } from '../../join.ts';
import { child, patch } from '../../patch.ts';
import { scrollRows, VISIBLE_ROWS } from './layout.ts';

export interface OutputPlace {
  /** The line in the top row. */
  readonly top: number;
  /** The line that the reader asked for. */
  readonly marked?: number;
}

/** Draws the lines that are in view, and only those, however long the file is. */
export function drawOutput(
  viewport: Element,
  file: JudgeFile,
  { top, marked }: OutputPlace,
  text: Catalog['numbers']['output'],
): void {
  const length = Math.min(VISIBLE_ROWS, file.lineCount);
  const rows = Array.from({ length }, (_, row) => {
    const number = top + row;
    const { text: printed, move } = file.lineAt(number);
    const meaning = move
      ? fill(text.move, { number: number - 1, disk: move.disk, route: formatRoute(move) })
      : text.count;
    return { key: String(row), number, printed, meaning, marked: number === marked };
  });

  const digits = formatNumber(file.lineCount).length;
  patch(viewport, {
    style: `--visible:${VISIBLE_ROWS};--rows:${scrollRows(file.lineCount)};--digits:${digits}`,
  });
  const sheet = child(child(viewport, 'div.extent'), 'div.in-view');
  join(child(sheet, 'div.lines'), 'div.line', rows, (line, row) => {
    patch(line, { 'data-marked': row.marked });
    child(line, 'span.number', {}, formatNumber(row.number));
    child(line, 'samp.printed', {}, row.printed);
    child(line, 'span.meaning', {}, row.meaning);
  });
  const note = fill(text.unlisted, { max: MAX_LISTED_DISKS });
  child(sheet, 'p.unlisted', { hidden: file.listsMoves }, note);
}
