import { expect, it } from 'vitest';
import { applyMove } from '../../../problems/hanoi/pegs.ts';
import {
  allPositions,
  legalMoves,
  positionsAlong,
  tower,
} from '../../../problems/hanoi/positions.ts';
import { wayToTower } from '../../../problems/hanoi/shortest.ts';
import { layoutMap, moveTowards, nearestPosition } from './layout.ts';

const { pointOf, pitch } = layoutMap(5, { width: 366, height: 400 });

it('gives each of the 729 positions of six disks a place of its own, inside the picture', () => {
  const layout = layoutMap(6, { width: 320, height: 312 });
  expect(layout.places).toHaveLength(729);
  for (const { pegs, x, y } of layout.places) {
    expect(nearestPosition(layout, { x, y })).toBe(pegs);
    expect(x > 0 && x < 320 && y > 0 && y < 312).toBe(true);
  }
});

it('draws every move with the same length', () => {
  for (const pegs of allPositions(5)) {
    for (const move of legalMoves(pegs)) {
      const [from, to] = [pointOf(pegs), pointOf(applyMove(pegs, move))];
      expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeCloseTo(pitch, 0);
    }
  }
});

it('lays the classic solution along the bottom, left to right', () => {
  const start = tower(5, 0);
  const { x, y } = pointOf(start);
  expect(positionsAlong(start, wayToTower(start, 2)).map(pointOf)).toEqual(
    Array.from({ length: 32 }, (_, moves) => ({ x: x + moves * pitch, y })),
  );
});

it('has an arrow key for every move', () => {
  const arrows = [
    { x: 1, y: 0 },
    { x: -1, y: 0 },
    { x: 0, y: 1 },
    { x: 0, y: -1 },
  ];
  for (const pegs of allPositions(4)) {
    const reached = arrows.map((arrow) => moveTowards(pegs, arrow));
    expect(reached).toEqual(expect.arrayContaining(legalMoves(pegs)));
  }
});
