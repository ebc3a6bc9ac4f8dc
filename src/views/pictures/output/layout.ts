// A few rows stand still while a tall, empty box scrolls behind them.
import { clamp } from '../../measure.ts';

export const VISIBLE_ROWS = 8;

/** Browsers cut a box off at some millions of pixels, so a longer file shares this many rows. */
const MOST_ROWS = 100_000;

/** The height of the scrolling box, in rows. */
export const scrollRows = (lineCount: number): number => Math.min(lineCount, MOST_ROWS);

/** The nearest line that can be the top one, with no empty rows left below the last. */
export const clampTop = (line: number, lineCount: number): number =>
  clamp(Math.round(line), 1, lineCount - VISIBLE_ROWS + 1);

/** The top line once a fraction of the way has been scrolled. */
export const topAt = (fraction: number, lineCount: number): number =>
  clampTop(1 + fraction * (lineCount - VISIBLE_ROWS), lineCount);

/** The inverse of `topAt`. */
export const fractionAt = (top: number, lineCount: number): number =>
  (top - 1) / Math.max(1, lineCount - VISIBLE_ROWS);
