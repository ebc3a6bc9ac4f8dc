import { expect, it } from 'vitest';
import { parseArithmetic } from './arithmetic.ts';

it.each([
  ['2^99', 633825300114114700748351602688n],
  ['2**53+1', 9007199254740993n],
  [' 2 ^ 10 − 1 ', 1023n],
  ['1e3', 1000n],
  ['1.5E+3', 1500n],
  ['3×2³', 24n],
  ['2¹⁰', 1024n],
  ['1.8×10¹⁹', 18n * 10n ** 18n],
  ['２＾４', 16n],
  ['1,000,000 + 1', 1_000_001n],
  ['1 024', 1024n],
  ['+7', 7n],
  ['1-2', -1n],
])('works out %s', (text, value) => {
  expect(parseArithmetic(text)).toBe(value);
});

it.each([
  '',
  '2^',
  '^2',
  '2^3^4',
  '1.5',
  '1.25e1',
  '1e-3',
  '2^-1',
  '(2)',
  '9^999999999',
  '2+',
  'e',
])('refuses “%s”', (text) => {
  expect(parseArithmetic(text)).toBeUndefined();
});
