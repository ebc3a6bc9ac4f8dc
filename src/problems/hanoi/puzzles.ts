import { computeTrace } from '../../trace/computed.ts';
import { adjacentPuzzle } from './adjacent.ts';
import { callKey } from './calls.ts';
import { classic } from './classic.ts';
import { cyclicPuzzle } from './cyclic.ts';
import { fourPegsPuzzle } from './four-pegs.ts';
import { usualRoute, type Puzzle, type Task } from './puzzle.ts';

/** Every puzzle, by the name that addresses, listings and narration use for it. */
export const puzzles = {
  classic,
  adjacent: adjacentPuzzle,
  cyclic: cyclicPuzzle,
  'four-pegs': fourPegsPuzzle,
} satisfies Record<string, Puzzle>;

export type PuzzleName = keyof typeof puzzles;
export const PUZZLE_NAMES = Object.keys(puzzles) as PuzzleName[];

/** A task under one set of rules. */
export interface HanoiInput extends Task {
  readonly puzzle: PuzzleName;
}

export function solve({ n, from, to }: Task, puzzle: PuzzleName = 'classic') {
  const { solver, firstCall, parts } = puzzles[puzzle];
  const input: HanoiInput = { puzzle, n, from, to };
  return { input, trace: computeTrace(solver, firstCall(input), callKey), parts };
}

/** The usual task: `n` disks, from the first peg to the last. */
export const solveTower = (n: number, puzzle: PuzzleName = 'classic') =>
  solve({ n, ...usualRoute(puzzles[puzzle]) }, puzzle);
