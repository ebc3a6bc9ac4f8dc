import { applyMove, type Move, type Peg, type Pegs } from './pegs.ts';
import { diskCountOf, pegOf } from './positions.ts';
import { thirdPeg } from './puzzle.ts';

/**
 * What has to happen before disks 1 to `n` stand on `goal`, largest disk first. Each move waits for
 * the smaller disks to gather on the third peg, which is the reason for the next in the chain. The
 * last waits for nothing, and begins the one shortest way.
 */
export function chainOfReasons(pegs: Pegs, goal: Peg, n = diskCountOf(pegs)): Move[] {
  if (n === 0) return [];
  const from = pegOf(pegs, n);
  if (from === goal) return chainOfReasons(pegs, goal, n - 1);
  return [{ disk: n, from, to: goal }, ...chainOfReasons(pegs, thirdPeg(from, goal), n - 1)];
}

/** Each link costs its own move and the tower that then follows it: 1 + (2ᵈ⁻¹ − 1). */
export const distanceToTower = (pegs: Pegs, goal: Peg, n?: number): bigint =>
  chainOfReasons(pegs, goal, n).reduce((sum, { disk }) => sum + (1n << BigInt(disk - 1)), 0n);

/** The shortest way to gather disks 1 to `n` on `goal`. */
export function* wayToTower(start: Pegs, goal: Peg, n?: number): Generator<Move> {
  let pegs = start;
  for (let move; (move = chainOfReasons(pegs, goal, n).at(-1)); pegs = applyMove(pegs, move)) {
    yield move;
  }
}

/** A way between two positions, named by the moves of the largest disk that has to move. */
export interface Way {
  readonly crossings: readonly Move[];
  readonly length: bigint;
  readonly moves: () => Generator<Move>;
}

function wayBy(start: Pegs, end: Pegs, disk: number, stops: readonly Peg[]): Way {
  const smaller = disk - 1;
  const crossings = stops.slice(1).map((to, index) => ({ disk, from: stops[index] ?? to, to }));
  const shelters = crossings.map(({ from, to }) => thirdPeg(from, to));
  const [first = 0, last = first] = shelters;
  const between = first === last ? 0n : (1n << BigInt(smaller)) - 1n;
  const ends = distanceToTower(start, first, smaller) + distanceToTower(end, last, smaller);

  function* moves(): Generator<Move> {
    let pegs = start;
    for (const crossing of crossings) {
      const shelter = thirdPeg(crossing.from, crossing.to);
      for (const move of [...wayToTower(pegs, shelter, smaller), crossing]) {
        pegs = applyMove(pegs, move);
        yield move;
      }
    }
    // Every move can be undone, so the way out of a tower is the way into it, backwards.
    for (const move of [...wayToTower(end, last, smaller)].reverse()) {
      yield { disk: move.disk, from: move.to, to: move.from };
    }
  }
  return { crossings, length: ends + between + BigInt(crossings.length), moves };
}

/**
 * The two ways that can be shortest between positions of the same disks, the shorter first: the
 * largest disk that differs goes straight, or stops on the third peg. Equal positions have none.
 */
export function waysBetween(start: Pegs, end: Pegs): Way[] {
  let disk = diskCountOf(start);
  while (disk > 0 && pegOf(start, disk) === pegOf(end, disk)) disk--;
  if (disk === 0) return [];
  const [from, to] = [pegOf(start, disk), pegOf(end, disk)];
  const once = wayBy(start, end, disk, [from, to]);
  const twice = wayBy(start, end, disk, [from, thirdPeg(from, to), to]);
  return twice.length < once.length ? [twice, once] : [once, twice];
}

export const distanceBetween = (start: Pegs, end: Pegs): bigint =>
  waysBetween(start, end)[0]?.length ?? 0n;
