import { MAX_DISKS } from '../../puzzle.ts';
import { parseWholeNumber } from '../../../../i18n/numbers.ts';
import type { CountCause } from '../report.ts';

export const fewestMoves = (disks: number): bigint => 2n ** BigInt(disks) - 1n;

/** The number of disks that takes exactly this many moves. */
export function disksTaking(moves: bigint | number | undefined): number | undefined {
  const disks = Math.round(Math.log2(Number(moves) + 1));
  const isPossible = moves !== undefined && disks >= 1 && disks <= MAX_DISKS;
  return isPossible && fewestMoves(disks) === BigInt(moves) ? disks : undefined;
}

export const roughValue = (printed: string): number =>
  Number(parseWholeNumber(printed) ?? printed.replace(',', '.'));

/** What 2ⁿ − 1 becomes in a fixed width: wrapped round, clamped, or with the shift wrapped. */
function overflows(disks: number): bigint[] {
  return [16, 32, 64]
    .filter((bits) => disks >= bits - 1)
    .flatMap((bits) => {
      const half = 2n ** BigInt(bits - 1);
      const shifted = fewestMoves(disks % bits);
      const limits = [half - 1n, half - 2n, -half, -half - 1n, 2n * half - 1n, 2n * half - 2n];
      return [-1n, 0n, shifted, ...limits];
    });
}

/** The likeliest reason why a program printed this for the count. */
export function causeOf(printed: string, disks: number, expected: bigint): CountCause {
  if (/\de/i.test(printed)) return 'exponent';
  const value = /^-\d+$/.test(printed) ? BigInt(printed) : parseWholeNumber(printed);
  const isNear = Math.abs(roughValue(printed) / Number(expected) - 1) < 1e-6;
  if (value === undefined) {
    if (/inf/i.test(printed)) return 'overflow';
    if (!isNear) return 'unknown';
    return disks > 53 ? 'rounded' : 'decimal';
  }
  if (value === expected + 1n && disks <= 53) return 'noMinusOne';
  if (isNear && disks > 53)
    return value === expected + 1n || value % 10n === 0n ? 'rounded' : 'unknown';
  if (value < 0n || overflows(disks).includes(value)) return 'overflow';
  return Math.abs((disksTaking(value) ?? Infinity) - disks) === 1 ? 'otherDisks' : 'unknown';
}
