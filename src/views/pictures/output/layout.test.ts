import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { clampTop, fractionAt, scrollRows, topAt, VISIBLE_ROWS } from './layout.ts';

const LONGEST = 2 ** 20;

it('keeps the box under Firefox’s 17 million pixels, with rows of 100', () => {
  expect(scrollRows(LONGEST) * 100).toBeLessThan(17_000_000);
  expect(scrollRows(1024)).toBe(1024);
});

it('scrolls from the first line to the last', () => {
  expect(topAt(0, LONGEST)).toBe(1);
  expect(topAt(1, LONGEST) + VISIBLE_ROWS - 1).toBe(LONGEST);
  expect(topAt(1, 2)).toBe(1);
});

it('finds any top line again from its place on the scroll bar', () => {
  const line = fc.integer({ min: -5, max: LONGEST + 5 });
  const law = fc.property(fc.integer({ min: 0, max: 20 }), line, (n, wanted) => {
    const top = clampTop(wanted, 2 ** n);
    expect(topAt(fractionAt(top, 2 ** n), 2 ** n)).toBe(top);
  });
  return fc.assert(law, { seed: 1914 });
});
