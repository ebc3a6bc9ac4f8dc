import { computeTrace } from '../trace/computed.ts';
import { adjacentPuzzle } from './adjacent.ts';
import { classic } from './classic.ts';
import { cyclicPuzzle } from './cyclic.ts';
import { fourPegsPuzzle } from './four-pegs.ts';
import { usualRoute, type Puzzle, type Task } from './puzzle.ts';
import type { Run } from './run.ts';

/** Every puzzle, by the name that addresses, listings and narration use for it. */
export const puzzles = {
  classic,
  adjacent: adjacentPuzzle,
  cyclic: cyclicPuzzle,
  'four-pegs': fourPegsPuzzle,
} satisfies Record<string, Puzzle>;

export type PuzzleName = keyof typeof puzzles;
export const PUZZLE_NAMES = Object.keys(puzzles) as PuzzleName[];

export function solve(task: Task, puzzle: PuzzleName = 'classic'): Run {
  const { solver, firstCall, parts } = puzzles[puzzle];
  return { trace: computeTrace(solver, firstCall(task)), parts };
}

/** The usual task: `n` disks, from the first peg to the last. */
export const solveTower = (n: number, puzzle: PuzzleName = 'classic'): Run =>
  solve({ n, ...usualRoute(puzzles[puzzle]) }, puzzle);
