import { parseWholeNumber } from '../../i18n/numbers.ts';

/** As in `N = 32` and `disk 4`. */
const NAME = /^([nk]\s*=|disk|move|원판)/i;
/** As in `15 moves` and `8번째`. No word that changes the value, as `만` and `million` do. */
const UNIT = /(번째|번|개|가지|줄|회|st|nd|rd|th|(move|disk|line|call|frame|time)s?)?\.?$/i;

/** Reads a whole number that may be written with what it counts, or with a full stop. */
export const readTypedAnswer = (text: string): bigint | undefined =>
  parseWholeNumber(text.trim().replace(NAME, '').replace(UNIT, ''));
