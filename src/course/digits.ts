// The count of moves in an array of decimal digits, worked out as the judge's C++ listing does.

/** Decimal digits, lowest first. */
type Digits = readonly number[];

/** One moment of the work. `after` fills up from its lowest digit. */
export interface DigitStep {
  readonly kind: 'ready' | 'digit' | 'grow' | 'subtract';
  /** The doublings that are finished. */
  readonly done: number;
  readonly before: Digits;
  readonly after: Digits;
  /** The carry into each cell, as far as it is known. */
  readonly carries: readonly number[];
  /** Whether `after` is the whole result. */
  readonly complete: boolean;
}

export const digitsOf = (value: bigint): Digits => Array.from(String(value), Number).reverse();

export const valueOf = (digits: Digits): bigint => BigInt(digits.toReversed().join(''));

function doubling(before: Digits, done: number): DigitStep[] {
  const steps: DigitStep[] = [];
  let after: Digits = [];
  let carries = [0];
  let carry = 0;
  const record = (kind: DigitStep['kind']) => {
    const complete = after.length >= before.length && carry === 0;
    steps.push({ kind, done: done + Number(complete), before, after, carries, complete });
  };

  record('ready');
  for (const digit of before) {
    const sum = 2 * digit + carry;
    carry = Math.floor(sum / 10);
    after = [...after, sum % 10];
    carries = [...carries, carry];
    record('digit');
  }
  if (carry > 0) {
    after = [...after, carry];
    carry = 0;
    record('grow');
  }
  return steps;
}

/** Every step from the array `[1]` to 2ⁿ − 1, for `n` of 1 or more. */
export function digitSteps(n: number): DigitStep[] {
  const steps: DigitStep[] = [];
  let digits: Digits = [1];
  for (let done = 0; done < n; done++) {
    steps.push(...doubling(digits, done));
    digits = steps.at(-1)?.after ?? digits;
  }
  const after = digits.map((digit, index) => (index === 0 ? digit - 1 : digit));
  return [
    ...steps,
    { kind: 'subtract', done: n, before: digits, after, carries: [], complete: true },
  ];
}

/** The step at which the array holds 2 to this power, and is about to be doubled. */
export const stepAtPower = (steps: readonly DigitStep[], power: number): number =>
  steps.findIndex(({ kind, done }) => kind === 'ready' && done === power);
