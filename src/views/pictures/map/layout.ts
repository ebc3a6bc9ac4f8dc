import { applyMove, type Move, type Pegs } from '../../../problems/hanoi/pegs.ts';
import { allPositions, diskCountOf, legalMoves, pegOf } from '../../../problems/hanoi/positions.ts';
import { thirdPeg } from '../../../problems/hanoi/puzzle.ts';
import { round, type Point, type Size } from '../../measure.ts';

export const MAX_MAP_DISKS = 6;

const TALLNESS = Math.sqrt(3) / 2;

/** The towers on A, B and C, so that the classic solution runs left to right along the bottom. */
const CORNERS: readonly Point[] = [
  { x: 0, y: TALLNESS },
  { x: 0.5, y: 0 },
  { x: 1, y: TALLNESS },
];

/** Where a position lies, on a map whose every move has length 1. */
function placeOf(pegs: Pegs): Point {
  let corners = CORNERS;
  let [x, y] = [0, 0];
  for (let disk = diskCountOf(pegs); disk > 0; disk--) {
    const peg = pegOf(pegs, disk);
    x += 2 ** (disk - 1) * (corners[peg]?.x ?? 0);
    y += 2 ** (disk - 1) * (corners[peg]?.y ?? 0);
    // The way to one peg opens when the rest are on the other, so each third is a mirror image.
    corners = corners.map((corner, other, all) =>
      other === peg ? corner : (all[thirdPeg(peg, other)] ?? corner),
    );
  }
  return { x, y };
}

export interface MapLayout extends Size {
  readonly n: number;
  /** The length of a move. */
  readonly pitch: number;
  readonly places: readonly (Point & { readonly pegs: Pegs })[];
  readonly pointOf: (pegs: Pegs) => Point;
}

/** Room for the pictures of the corner positions, and their names. */
const marginFor = (n: number) => (n < 3 ? { x: 32, y: 48 } : { x: 28, y: n === 3 ? 40 : 30 });
const LONGEST_MOVE = 150;

export function layoutMap(n: number, { width, height }: Size): MapLayout {
  const moves = 2 ** n - 1;
  const margin = marginFor(n);
  const side = Math.min(width - 2 * margin.x, (height - 2 * margin.y) / TALLNESS);
  const pitch = Math.min(LONGEST_MOVE, side / moves);
  const [left, top] = [(width - pitch * moves) / 2, (height - pitch * moves * TALLNESS) / 2];
  function pointOf(pegs: Pegs): Point {
    const { x, y } = placeOf(pegs);
    return { x: round(left + x * pitch), y: round(top + y * pitch) };
  }
  const places = allPositions(n).map((pegs) => ({ pegs, ...pointOf(pegs) }));
  return { n, width, height, pitch, places, pointOf };
}

export function nearestPosition({ places }: MapLayout, { x, y }: Point): Pegs {
  const away = (place: Point) => Math.hypot(place.x - x, place.y - y);
  return places.reduce((best, place) => (away(place) < away(best) ? place : best)).pegs;
}

/**
 * The move that leads most nearly in a direction. Sideways, a line down is preferred to a line up,
 * so that each of a position's three lines has an arrow key of its own.
 */
export function moveTowards(pegs: Pegs, direction: Point): Move | undefined {
  const here = placeOf(pegs);
  const scored = legalMoves(pegs).map((move) => {
    const { x, y } = placeOf(applyMove(pegs, move));
    const score = (x - here.x) * direction.x + (y - here.y) * (direction.y + 0.1);
    return { move, score };
  });
  return scored.filter(({ score }) => score > 0.25).sort((a, b) => b.score - a.score)[0]?.move;
}
