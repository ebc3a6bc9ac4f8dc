import { expect, it } from 'vitest';
import { sizeOfRun } from './facts.ts';
import { nearestInSize, yearsToSolve } from './growth-facts.ts';

it('opens one call for each disk', () => {
  expect([1, 20, 100].map((n) => sizeOfRun(n).height)).toEqual([1, 20, 100]);
});

it('counts whole years, at any speed', () => {
  expect(yearsToSolve(64)).toBe(584_542_046_090n);
  expect(yearsToSolve(64, 1e9)).toBe(584n);
});

it('bears out the towers that the lesson says fit in a year, and in 600', () => {
  expect([24, 25, 34, 35].map((n) => yearsToSolve(n))).toEqual([0n, 1n, 544n, 1088n]);
});

it('picks the nearest choice by ratio, not by difference', () => {
  expect(nearestInSize(100n, [1, 600, 1e6])).toBe(600);
  expect(nearestInSize(20n, [1, 600, 1e6])).toBe(1);
});
