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

it.each([
  ...[
    '4번 원판',
    '4번원판',
    '원판 4번',
    '원판 4개',
    '4개의 원판',
    '제4 원판',
    '4번째 원판',
    '4번째 이동',
  ],
  ...[
    '4회 이동',
    '이동 4번',
    '총 4번',
    '최소 4회',
    '4번 만에',
    '프레임 4개',
    '작은 호출 4개',
    '4 가지',
  ],
  ...[
    '4번입니다.',
    '4번 원판이요',
    '답: 4',
    '정답은 4입니다',
    'N이 4일 때',
    'N=4부터',
    '4번 원판'.normalize('NFD'),
  ],
  ...['disk #4', '#4', 'Disc No. 4', 'no.4', 'move number 4', 'the 4th move', '4th disk', '= 4'],
  ...['4 legal moves', '4 smaller calls', '4 stack frames', '4 calls at once', '4 lines of output'],
  ...[
    '4 moves in all',
    'It takes 4 moves.',
    'It’s disk 4',
    'The answer is 4',
    'Moves: 4',
    'N is 4',
  ],
])('reads “%s”', (text) => expect(readTypedAnswer(text)).toBe(4n));

it.each([
  ...[
    '',
    '번',
    '100만',
    '1만 번',
    '2 million',
    '4k',
    '4n',
    'n4',
    '2 dozen',
    '4배',
    'four',
    '네 번',
  ],
  ...['1e3', '2^10', '2¹⁰', '7+1+7', '1.5', '.5', '-3', 'disk -3', '4!', '50%', '1/4'],
  ...[
    '7 or 8',
    '3번 원판 4번',
    '3단계 4번',
    'not 4',
    'more than 4',
    '4 more',
    '4번 이상',
    '4번 아님',
  ],
])('does not guess what “%s” comes to', (text) => expect(readTypedAnswer(text)).toBeUndefined());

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
