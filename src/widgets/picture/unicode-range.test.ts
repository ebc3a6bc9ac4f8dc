import { expect, test } from 'vitest';
import { coversAny } from './unicode-range.ts';

test.each([
  ['U+41', 'xA', true],
  ['U+41', 'B', false],
  ['U+20, u+ac00-ac1f', '각', true],
  ['U+20, U+AC00-AC1F', '하', false],
  ['U+24??', '①', true],
  ['U+24??', '→', false],
])('%s holds a character of "%s": %s', (range, text, expected) => {
  expect(coversAny(range, text)).toBe(expected);
});
