import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { effectsOf } from '../../trace/trace.ts';
import { applyMove, formatPegs, stackDisks } from './pegs.ts';
import { allPositions, legalMoves, parsePosition, tower } from './positions.ts';
import { solve } from './puzzles.ts';
import { findViolation } from './rules.ts';
import {
  chainOfReasons,
  distanceBetween,
  distanceToTower,
  waysBetween,
  wayToTower,
} from './shortest.ts';

function breadthFirst(start) {
  const distances = new Map([[formatPegs(start), 0n]]);
  const queue = [start];
  for (const pegs of queue) {
    for (const next of legalMoves(pegs).map((move) => applyMove(pegs, move))) {
      if (distances.has(formatPegs(next))) continue;
      distances.set(formatPegs(next), distances.get(formatPegs(pegs)) + 1n);
      queue.push(next);
    }
  }
  return (pegs) => distances.get(formatPegs(pegs));
}

const playOut = (start, moves) =>
  moves.reduce((pegs, move) => {
    expect(findViolation(pegs, move)).toBeUndefined();
    return applyMove(pegs, move);
  }, start);

const positionOf = (n) =>
  fc.array(fc.nat(2), { minLength: n, maxLength: n }).map((places) => stackDisks(places, 3));

describe('the shortest way to a tower', () => {
  it.each([0, 1, 2])('is as long as breadth-first search finds, to peg %i', (goal) => {
    const positions = allPositions(6);
    const found = positions.map((pegs) => distanceToTower(pegs, goal));
    expect(found).toEqual(positions.map(breadthFirst(tower(6, goal))));
  });

  it('is legal, arrives, and takes that many moves', () => {
    for (const pegs of allPositions(4)) {
      const moves = [...wayToTower(pegs, 2)];
      expect(playOut(pegs, moves)).toEqual(tower(4, 2));
      expect(BigInt(moves.length)).toBe(distanceToTower(pegs, 2));
    }
  });

  it('is the classic solution when it starts from a tower', () => {
    expect([...wayToTower(tower(6, 0), 2)]).toEqual(
      effectsOf(solve({ n: 6, from: 0, to: 2 }).trace),
    );
    expect(distanceToTower(tower(100, 0), 2)).toBe(2n ** 100n - 1n);
  });

  it('gives reasons from the largest disk down, and skips disks that are in place', () => {
    expect(chainOfReasons(parsePosition('4,2|3|5,1'), 2)).toEqual([
      { disk: 4, from: 0, to: 2 },
      { disk: 2, from: 0, to: 1 },
    ]);
    expect(chainOfReasons(tower(3, 2), 2)).toEqual([]);
  });
});

describe('the shortest way between two positions', () => {
  it.each([
    ['3||2,1', '2,1||3', 5n],
    ['2,1|3|4', '2|4|3,1', 14n],
    ['4|1|5,3,2', '1|5,4,2|3', 18n],
    ['6,4|5,1|3,2', '3,2|6,5,4|1', 54n],
    ['6,5,4,2|7|3,1', '4,2|7,6,3|5,1', 38n],
    ['8,7,5,3,2|6,1|4', '4,2,1|7,3|8,6,5', 171n],
  ])('from %s to %s takes %s moves', (start, end, moves) => {
    expect(distanceBetween(parsePosition(start), parsePosition(end))).toBe(moves);
  });

  it.each([1, 2, 3, 4, 5])('agrees with breadth-first search on every pair of %i disks', (n) => {
    const positions = allPositions(n);
    for (const start of positions) {
      const found = positions.map((end) => distanceBetween(start, end));
      expect(found).toEqual(positions.map(breadthFirst(start)));
    }
  });

  it('may move the largest disk twice', () => {
    const routes = waysBetween(parsePosition('3||2,1'), parsePosition('2,1||3'));
    expect(routes.map(({ crossings, length }) => [crossings.length, length])).toEqual([
      [2, 5n],
      [1, 7n],
    ]);
  });

  it('lists legal moves that arrive, for the longer route too', () => {
    const pairs = fc
      .integer({ min: 1, max: 7 })
      .chain((n) => fc.tuple(positionOf(n), positionOf(n)));
    const arrives = fc.property(pairs, ([start, end]) => {
      for (const route of waysBetween(start, end)) {
        const moves = [...route.moves()];
        expect(playOut(start, moves)).toEqual(end);
        expect(BigInt(moves.length)).toBe(route.length);
      }
    });
    return fc.assert(arrives, { seed: 8 });
  });
});
