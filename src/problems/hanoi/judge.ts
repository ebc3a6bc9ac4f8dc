import type { Move } from './pegs.ts';
import { instrument } from '../../trace/body.ts';
import { classic } from './classic.ts';
import { solve } from './puzzles.ts';

/** Above this many disks, the judge asks for the count alone. */
export const MAX_LISTED_DISKS = 20;

/** The judge numbers the pegs from 1. */
export const judgeLine = ({ from, to }: Move): string => `${from + 1} ${to + 1}`;

/** The lines that Baekjoon 1914 expects for `n` disks. */
export function* judgeOutput(n: number): Generator<string> {
  const task = { n, from: 0, to: 2 };
  yield String(solve(task).trace.effects);
  if (n > MAX_LISTED_DISKS) return;
  for (const event of instrument(classic.solver, classic.firstCall(task))) {
    if (event.type === 'effect') yield judgeLine(event.effect);
  }
}
