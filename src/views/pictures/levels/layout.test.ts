import { expect, it } from 'vitest';
import { solve } from '../../../problems/hanoi/puzzles.ts';
import { effectsOf } from '../../../trace/trace.ts';
import { layOutCalls, levelsOf } from './layout.ts';

const { trace } = solve({ n: 4, from: 0, to: 2 });
const calls = layOutCalls(trace.root);

it('stands the calls from left to right in the order of their moves', () => {
  const disks = calls.toSorted((a, b) => a.x - b.x).map(({ disk }) => disk);
  expect(disks).toEqual(effectsOf(trace).map(({ disk }) => disk));
});

it('adds up the levels from the top', () => {
  expect(levelsOf(calls)).toEqual([
    { disk: 4, count: 1, total: 1 },
    { disk: 3, count: 2, total: 3 },
    { disk: 2, count: 4, total: 7 },
    { disk: 1, count: 8, total: 15 },
  ]);
});
