// What a lesson may ask the engine, so that no answer is typed into it.
import { solve, type PuzzleName } from '../hanoi/puzzles.ts';
import type { Move } from '../trace/events.ts';
import { pegName } from '../trace/pegs.ts';
import type { Trace } from '../trace/trace.ts';

const traceFor = (n: number, puzzle?: PuzzleName): Trace =>
  solve({ n, from: 0, to: 2 }, puzzle).trace;

/** The number of moves that carry `n` disks from A to C. */
export const moveCount = (n: number): bigint => traceFor(n).moves;

/** The letter of the peg that a disk is on after some moves of the solution for `n` disks. */
export function pegOfDisk(disk: number, n: number, moves: number | bigint): string {
  const trace = traceFor(n);
  const { pegs } = trace.snapshot(trace.moveAt(BigInt(moves))?.start ?? 0n);
  return pegName(pegs.findIndex((disks) => disks.includes(disk)));
}

/** Every move of a short run. */
export const allMoves = (trace: Trace): Move[] =>
  Array.from({ length: Number(trace.moves) }).flatMap(
    (_, index) => trace.moveAt(BigInt(index + 1))?.move ?? [],
  );
