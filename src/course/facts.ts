// What a lesson may ask the engine, so that no answer is typed into it.
import { pegOf } from '../hanoi/positions.ts';
import { solveTower, type PuzzleName } from '../hanoi/puzzles.ts';
import type { Call, Move } from '../trace/events.ts';
import { childrenOf, isCall } from '../trace/nodes.ts';
import { pegName } from '../trace/pegs.ts';
import type { Trace } from '../trace/trace.ts';

/** The number of moves that carry `n` disks from the first peg to the last. */
export const moveCount = (n: number, puzzle?: PuzzleName): bigint =>
  solveTower(n, puzzle).trace.moves;

/** The number of calls, moves and the deepest stack (`height`) for `n` disks. */
export const sizeOfRun = (n: number) => solveTower(n).trace.root.outline;

/** The calls that the outermost call makes itself. */
export const firstCalls = (n: number, puzzle?: PuzzleName): Call[] =>
  childrenOf(solveTower(n, puzzle).trace.root)
    .filter(isCall)
    .map(({ call }) => call);

/** The letter of the peg that a disk is on after some moves of the solution for `n` disks. */
export function pegOfDisk(disk: number, n: number, moves: number | bigint): string {
  const { trace } = solveTower(n);
  const { pegs } = trace.snapshot(trace.moveAt(BigInt(moves))?.start ?? 0n);
  return pegName(pegOf(pegs, disk));
}

/** Every move of a short run. */
export const allMoves = (trace: Trace): Move[] =>
  Array.from({ length: Number(trace.moves) }).flatMap(
    (_, index) => trace.moveAt(BigInt(index + 1))?.move ?? [],
  );
