import { thirdPeg } from '../../puzzle.ts';
import { stackDisks, type Peg, type Pegs } from '../../pegs.ts';
import type { MoveList, Tower } from '../report.ts';

/** Some of the move list. */
export type Stretch = Pick<Tower, 'first' | 'length'>;

export interface Game {
  readonly pegs: Pegs;
  /** How many moves were made. */
  readonly legal: number;
  /** The largest disk that moved. */
  readonly largest: number;
}

/**
 * Makes the moves up to the first that is illegal, and notes in the list which disk each moves.
 * `named` gives the disk that the text names for a move, if any.
 */
export function play(
  moves: MoveList,
  { first, length }: Stretch,
  { disks, start }: Pick<Tower, 'disks' | 'start'>,
  named?: (move: number) => number | undefined,
): Game {
  const pegs = stackDisks(Array<Peg>(disks).fill(start), 3).map((peg) => [...peg]);
  let largest = 0;
  let move = first;
  for (; move < first + length; move++) {
    const from = pegs[moves.from[move] ?? 0];
    const to = pegs[moves.to[move] ?? 0];
    const disk = from?.at(-1);
    if (!from || !to || !disk || from === to || (to.at(-1) ?? Infinity) < disk) break;
    if ((named?.(move) ?? disk) !== disk) break;
    from.pop();
    to.push(disk);
    moves.disk[move] = disk;
    if (disk > largest) largest = disk;
  }
  moves.disk.fill(0, move, first + length);
  return { pegs, legal: move - first, largest };
}

/** The position after some of a tower's legal moves. */
export function positionAfter(moves: MoveList, tower: Tower, made: number): Pegs {
  const pegOfDisk = Array<Peg>(tower.disks).fill(tower.start);
  for (let move = tower.first; move < tower.first + made; move++) {
    pegOfDisk[(moves.disk[move] ?? 1) - 1] = moves.to[move] ?? 0;
  }
  return stackDisks(pegOfDisk, 3);
}

/**
 * How many legal moves keep to the shortest way. On it, the disks move as the marks of a ruler
 * rise, 1 2 1 3 1 2 1, and the smallest always circles the same way.
 */
export function onShortestWay(
  moves: MoveList,
  { first, legal, disks, start, goal }: Pick<Tower, 'first' | 'legal' | 'disks' | 'start' | 'goal'>,
): number {
  const turn = ((disks % 2 === 1 ? goal : thirdPeg(start, goal)) - start + 3) % 3;
  for (let made = 0; made < legal; made++) {
    const move = first + made;
    const disk = 32 - Math.clz32((made + 1) & -(made + 1));
    if (moves.disk[move] !== disk) return made;
    if (disk === 1 && moves.to[move] !== ((moves.from[move] ?? 0) + turn) % 3) return made;
  }
  return legal;
}
