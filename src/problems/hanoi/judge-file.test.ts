import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { judgeFile, judgePieces } from './judge-file.ts';
import { judgeOutput } from './judge.ts';

it.each([
  [1, '0880b9669fa6d82f7223ec67bc09b247ed598249020bd967e01c7f5dd42818aa'],
  [3, '8a9a6c07a3ccecc806afe3ca230cd0005693bbe7850aee1889744622b9af1f3d'],
  [10, '0ff1572b3450c5cf64b8a6c617cddd4f4deb282ae2e6b1c8fa57b8f2a1ad4362'],
  [20, 'b09f668c05e54f5c486ebb4452784e2044bd40db0f8a46609cef9dd060ea718b'],
  [21, '9f8867e5061b7806978de8e32f466c9936956938eb5091d144e4d524fb25d330'],
  [54, '66dffbb1efc4344e551c9b17e6e6f98d14ed7fd67bdfdaff0c45371c9b163bff'],
  [64, 'f01cedc887ef3f800ffcf67e544b5b16cca680844255ccd759d5af6cf0ecd2e5'],
  [100, '0f772132336f1ccd2381442186b58ea7f34c4673bd1156734d5bd8986f5d048e'],
])('makes the file for %i disks byte for byte', { timeout: 60_000 }, (n, sha256) => {
  const hash = createHash('sha256');
  let made = 0;
  for (const { text, lines } of judgePieces(n, 512)) {
    hash.update(text);
    made = lines;
  }
  expect(hash.digest('hex')).toBe(sha256);
  expect(made).toBe(judgeFile(n).lineCount);
});

it.each([1, 2, 7, 21, 100])('finds each line for %i disks without those before it', (n) => {
  const { lineCount, lineAt } = judgeFile(n);
  const lines = Array.from({ length: lineCount }, (_, index) => lineAt(index + 1).text);
  expect(lines).toEqual([...judgeOutput(n)]);
});

it('finds the millionth move', () => {
  expect(judgeFile(20).lineAt(1_000_001)).toEqual({
    text: '1 2',
    move: { disk: 7, from: 0, to: 1 },
  });
});

it('has no line before the first or after the last', () => {
  expect(() => judgeFile(3).lineAt(0)).toThrow(RangeError);
  expect(() => judgeFile(21).lineAt(2)).toThrow(RangeError);
});
