import { expect, it } from 'vitest';
import { disksAt, layOutGrowth, SCALES } from './layout.ts';

const costs = Array.from({ length: 64 }, (_, i) => ({
  moves: (2n << BigInt(i)) - 1n,
  stack: i + 1,
}));
const landmarksAt = (n, scale) => layOutGrowth(costs, { n, scale }).landmarks.map(({ key }) => key);

it.each(SCALES)('keeps every tower inside the %s plot, and finds it again', (scale) => {
  for (let n = 1; n <= costs.length; n++) {
    const { cursor, moves } = layOutGrowth(costs, { n, scale });
    expect(cursor.movesY).toBeGreaterThan(0);
    expect(cursor.stackY).toBeGreaterThanOrEqual(cursor.movesY);
    expect(moves[n - 1]).toEqual({ x: cursor.x, y: cursor.movesY });
    expect(disksAt(cursor.x, costs.length)).toBe(n);
  }
});

it('stops a drag at either end', () => {
  expect([-0.2, 1.2].map((x) => disksAt(x, 64))).toEqual([1, 64]);
});

it('makes doubling a straight line on the logarithmic scale', () => {
  const { moves } = layOutGrowth(costs, { n: 1, scale: 'log' });
  expect(moves[19].y - moves[39].y).toBeCloseTo(moves[39].y - moves[59].y, 6);
});

it('shows the landmarks that the scale can tell from zero', () => {
  expect(landmarksAt(12, 'linear')).toEqual(['hour']);
  expect(landmarksAt(32, 'linear')).toEqual(['century']);
  expect(landmarksAt(32, 'log')).toHaveLength(7);
});

it('marks the linear scale with three to six round numbers', () => {
  const ticksAt = (n) => layOutGrowth(costs, { n, scale: 'linear' }).yTicks.map(({ key }) => key);
  expect(ticksAt(12)).toEqual(['0', '1,000', '2,000', '3,000', '4,000']);
  for (let n = 1; n <= costs.length; n++) expect([3, 4, 5, 6]).toContain(new Set(ticksAt(n)).size);
});
