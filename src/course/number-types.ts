// What C++ makes of the number of moves, by doing each type's own arithmetic.
import { MAX_DISKS } from '../problems/hanoi/puzzle.ts';
import { moveCount } from './facts.ts';

interface NumberType {
  /** The binary digits that it has for a positive whole number. */
  readonly bits: number;
  /** What it holds when a result is stored in it. */
  readonly store: (value: bigint) => bigint;
}

/** Signed overflow is undefined in C++. These wrap round, as the hardware does and Java must. */
export const NUMBER_TYPES = {
  int: { bits: 31, store: (value) => BigInt.asIntN(32, value) },
  double: { bits: 53, store: (value) => BigInt(Number(value)) },
  'long long': { bits: 63, store: (value) => BigInt.asIntN(64, value) },
  'unsigned long long': { bits: 64, store: (value) => BigInt.asUintN(64, value) },
} satisfies Record<string, NumberType>;

type TypeName = keyof typeof NUMBER_TYPES;
export const TYPE_NAMES = Object.keys(NUMBER_TYPES) as TypeName[];

/** The result of `count = 2 * count + 1`, done `n` times from zero. */
export function countIn(type: TypeName, n: number): bigint {
  const { store } = NUMBER_TYPES[type];
  let count = 0n;
  for (let disks = 0; disks < n; disks++) count = store(store(2n * count) + 1n);
  return count;
}

/** The smallest tower whose moves a type miscounts. */
export function firstWrong(type: TypeName): number {
  for (let n = 1; n <= MAX_DISKS; n++) if (countIn(type, n) !== moveCount(n)) return n;
  throw new RangeError(`${type} is exact up to ${MAX_DISKS} disks`);
}

const COUT_PRECISION = 6;

/** What `cout << pow(2, n) - 1` prints: six significant digits, as printf's `%g` does. */
export function printedByCout(n: number): string {
  const value = 2 ** n - 1;
  if (value < 10 ** COUT_PRECISION) return String(value);
  const [mantissa, exponent = ''] = value.toExponential(COUT_PRECISION - 1).split('e+');
  return `${Number(mantissa)}e+${exponent.padStart(2, '0')}`;
}
