import { parseWholeNumber } from './numbers.ts';

/** Far beyond any count that the site shows, and small enough to work out at once. */
const LARGEST_EXPONENT = 400n;
const LONGEST_TEXT = 200;

/** `1e3` or `1.5e3`, if it is whole. */
function parseScientific(text: string): bigint | undefined {
  const [, whole, fraction = '', exponent] = /^(\d+)(?:\.(\d+))?e(\d{1,3})$/.exec(text) ?? [];
  if (!whole || !exponent) return undefined;
  const scaled = BigInt(whole + fraction) * 10n ** BigInt(exponent);
  const divisor = 10n ** BigInt(fraction.length);
  return scaled % divisor === 0n ? scaled / divisor : undefined;
}

function parsePower(text: string): bigint | undefined {
  const [base, exponent, ...rest] = text
    .split('^')
    .map((number) => parseWholeNumber(number) ?? parseScientific(number.trim()));
  if (!text.includes('^')) return base;
  if (base === undefined || exponent === undefined || rest.length > 0) return undefined;
  return exponent <= LARGEST_EXPONENT ? base ** exponent : undefined;
}

/**
 * Works out a whole number that is written as programmers and calculators write large ones:
 * `2^99`, `2**53 + 1`, `3×2⁹⁹`, `1e3`. It takes sums of products of powers, with no brackets.
 */
export function parseArithmetic(text: string): bigint | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const plain = text
    .replace(/[²³¹⁰⁴-⁹]+/g, '^$&')
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('**', '^')
    .replaceAll('−', '-')
    .replaceAll('e+', 'e')
    // As the site rounds large numbers: `1.8×10¹⁹`.
    .replace(/(\d\.\d+)\s*[×x*]\s*10\^/g, '$1e');

  let sum = 0n;
  for (const term of plain.trim().split(/(?=[+-])/)) {
    let product = term.startsWith('-') ? -1n : 1n;
    for (const factor of term.replace(/^[+-]/, '').split(/[×x*]/)) {
      const value = parsePower(factor);
      if (value === undefined) return undefined;
      product *= value;
    }
    sum += product;
  }
  return sum;
}
