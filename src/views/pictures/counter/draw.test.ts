import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { solve } from '../../../problems/hanoi/puzzles.ts';
import { lowestOne } from './draw.ts';

it('finds in the lowest 1 of k the disk that the solver moves', () => {
  const { trace } = solve({ n: 64, from: 0, to: 2 });
  const agrees = fc.property(fc.bigInt(1n, 2n ** 32n - 1n), fc.bigInt(0n, 32n), (value, shift) => {
    expect(lowestOne(value << shift)).toBe(trace.effectAt(value << shift).effect.disk);
  });
  return fc.assert(agrees, { seed: 8 });
});
