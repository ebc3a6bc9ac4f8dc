import { locale } from './locale.ts';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Every digit, grouped as the reader's language does: `1,048,575`. */
export const formatNumber = (value: number | bigint): string =>
  // Most numbers are too short to group, and a step of a player writes hundreds of them.
  String(value).length <= 3 ? String(value) : locale().numbers.format(value);

export const superscript = (value: number): string =>
  String(value).replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));

/** Exact up to `maxDigits` digits, and rounded beyond that: `1.8×10¹⁹`. */
export function formatCompact(value: bigint, maxDigits = 6): string {
  if (String(value).length <= maxDigits) return formatNumber(value);
  const [mantissa = '', exponent] = Number(value).toExponential(1).split('e');
  return `${mantissa}×10${superscript(Number(exponent))}`;
}

/**
 * Reads a whole number as people type it: with spaces around it, full-width digits, or a comma,
 * point, space, underscore or apostrophe between groups of three. `1.5` and `1,2` are refused.
 */
export function parseWholeNumber(text: string): bigint | undefined {
  // NFKC would turn the exponent of 2³ into a digit.
  if (/[²³¹\u2070-\u209f]/.test(text)) return undefined;
  const plain = text.normalize('NFKC').trim().replace(/^\+/, '');
  const wellFormed = /^(\d+|[1-9]\d{0,2}([,._'’ ]|, )\d{3}(\2\d{3})*)$/.test(plain);
  return wellFormed ? BigInt(plain.replace(/\D/g, '')) : undefined;
}

/** Reads a whole number with `parse`, and refuses a value outside `min` to `max`. */
export function parseInRange(
  text: string,
  min: number | bigint,
  max: number | bigint,
  parse = parseWholeNumber,
): bigint | undefined {
  const value = parse(text);
  return value !== undefined && value >= min && value <= max ? value : undefined;
}
