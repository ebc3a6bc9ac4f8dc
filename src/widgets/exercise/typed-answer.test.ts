import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatNumber } from '../../i18n/numbers.ts';
import { readTypedAnswer } from './typed-answer.ts';

const RUNS = { seed: 1883, numRuns: 1000 };

it('reads a number however it is grouped, spaced or named', () => {
  const fullWidth = (value) =>
    String(value).replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]);
  const spelling = fc.constantFrom(String, formatNumber, fullWidth);
  const before = fc.constantFrom('', ' ', 'N = ', 'n=', 'Disk ', '원판 ');
  const after = fc.constantFrom(
    '',
    ' ',
    '.',
    '번',
    ' 번째',
    '개',
    '가지',
    'th',
    ' moves',
    ' Lines.',
  );
  return fc.assert(
    fc.property(fc.bigInt(0n, 2n ** 100n), spelling, before, after, (value, spell, start, end) => {
      expect(readTypedAnswer(start + spell(value) + end)).toBe(value);
    }),
    RUNS,
  );
});

it.each(['', '번', '100만', '2 million', '1e3', '2^10', '2¹⁰', '7+1+7', '1.5', '-3', '7 or 8'])(
  'does not guess what “%s” comes to',
  (text) => expect(readTypedAnswer(text)).toBeUndefined(),
);

it('gives for any text either nothing, or exactly the digits that were typed', async () => {
  const piece = fc.oneof(
    fc.constantFrom(...'0123456789,. -+=n번', '000', 'moves'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  let read = 0;
  await fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 5 }), (text) => {
      const number = readTypedAnswer(text);
      if (number === undefined) return;
      read++;
      expect(number).toBe(BigInt(text.normalize('NFKC').replace(/\D/g, '')));
    }),
    RUNS,
  );
  expect(read).toBeGreaterThan(50);
});
