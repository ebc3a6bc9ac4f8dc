import { expect, it } from 'vitest';
import { solve } from '../../../problems/hanoi/puzzles.ts';
import { levelsAbove, rowsOf } from './layout.ts';

function descend(n, k) {
  const { trace, parts } = solve({ n, from: 0, to: 2 });
  return levelsAbove(trace.effectAt(k), parts);
}

it('renumbers the move within each call, and picks the step that holds it', () => {
  const rows = descend(5, 20n).map(({ node, number, stretches }) => {
    const { part, first, last } = stretches.find(({ chosen }) => chosen);
    return [node.call.n, number, part.number, first, last];
  });
  expect(rows).toEqual([
    [5, 20n, 3, 17n, 31n],
    [4, 4n, 1, 1n, 7n],
    [3, 4n, 2, 4n, 4n],
  ]);
});

it('keeps the two ends of a long descent, and counts the rest', () => {
  const rows = rowsOf(descend(64, 2n ** 64n - 1n));
  expect(rows.map((row) => row.node?.call.n ?? `${row} more`)).toEqual([
    64,
    63,
    62,
    '58 more',
    3,
    2,
    1,
  ]);
});
