import { ASKS, predictionAt, type Ask } from './prediction.ts';
import type { Task } from './puzzle.ts';
import { solve } from './puzzles.ts';

/** A moment in a run, and what is asked about it. */
export interface Position extends Task {
  readonly step: number;
  readonly ask: Ask;
}

export const PRACTICE_SIZES = [3, 4] as const;
const PEGS = [0, 1, 2];

/** Every position that practice may draw for one kind of question. */
export function positionsFor(ask: Ask): Position[] {
  const tasks = PRACTICE_SIZES.flatMap((n) =>
    PEGS.flatMap((from) => PEGS.filter((to) => to !== from).map((to) => ({ n, from, to }))),
  );
  return tasks.flatMap((task) => {
    const { trace } = solve(task);
    const steps = Array.from({ length: Number(trace.steps) }, (_, step) => step);
    const askable = steps.filter((step) => predictionAt(trace, BigInt(step), ask));
    return askable.map((step) => ({ ...task, step, ask }));
  });
}

/** A fresh position: the next kind of question, on another route. `random` is from 0 up to 1. */
export function nextPosition(last: Position, random: number): Position {
  const ask = ASKS[(ASKS.indexOf(last.ask) + 1) % ASKS.length] ?? last.ask;
  const fresh = positionsFor(ask).filter(({ from, to }) => from !== last.from || to !== last.to);
  return fresh[Math.floor(random * fresh.length)] ?? last;
}
