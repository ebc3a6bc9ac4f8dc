// What the lesson on counting asks the engine.
import { SECONDS } from '../i18n/duration.ts';
import { moveCount } from './facts.ts';

/** The whole years that a tower takes, at so many moves a second. */
export const yearsToSolve = (n: number, movesPerSecond = 1): bigint =>
  moveCount(n) / BigInt(movesPerSecond) / BigInt(SECONDS.year);

/** The choice that is nearest to a value by ratio, for a question about orders of magnitude. */
export function nearestInSize(value: bigint, choices: readonly number[]): number {
  const distance = (choice: number) => Math.abs(Math.log(choice / Number(value)));
  return choices.reduce((best, choice) => (distance(choice) < distance(best) ? choice : best));
}
