import { codeOf, isNumber } from '../text/tokens.ts';

/** Stands for a value that is none of the three pegs. */
export const NO_PEG = 3;

export const USUAL_PEGS: readonly (readonly number[])[] = [
  [1, 2, 3],
  [0, 1, 2],
  ['a', 'b', 'c'].map(codeOf),
  ['x', 'y', 'z'].map(codeOf),
];

export const pegOf = (pegs: readonly number[], code: number): number =>
  code === pegs[0] ? 0 : code === pegs[1] ? 1 : code === pegs[2] ? 2 : NO_PEG;

/** The codes, at most three, that best account for the values in two columns. */
export function choosePegs(codes: readonly number[]): readonly number[] {
  const counts = new Map<number, number>();
  for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  const countOf = (code: number) => counts.get(code) ?? 0;
  const commonest = [...counts.keys()].sort((a, b) => countOf(b) - countOf(a)).slice(0, 3);
  const [low = 0, middle = 0, high = 0] = commonest.toSorted((a, b) => a - b);
  const evenlySpaced = commonest.length === 3 && high - middle === middle - low;

  const candidates = [...USUAL_PEGS];
  // Numbers such as 1, 2 and 4 are a mistake in the arithmetic, not names.
  if (evenlySpaced && (high - middle === 1 || low >= 10)) candidates.push([low, middle, high]);
  else if (!commonest.some(isNumber)) candidates.push(commonest);
  const covered = (pegs: readonly number[]) => pegs.reduce((sum, code) => sum + countOf(code), 0);
  return candidates.reduce((best, pegs) => (covered(pegs) > covered(best) ? pegs : best));
}

/**
 * Tells how much a run of moves looks like a solution. The shortest one uses the three pairs of
 * pegs in strict rotation, so one look at the two moves before shows whether a move is in step,
 * whatever mistakes there are elsewhere.
 */
export class Rhythm {
  moves = 0;
  /** Moves between two different pegs. */
  sound = 0;
  inStep = 0;
  #last = -1;
  #beforeLast = -1;

  add(from: number, to: number): void {
    const pair = from === to || from === NO_PEG || to === NO_PEG ? -1 : from + to;
    this.moves++;
    if (pair >= 0) this.sound++;
    if (pair >= 0 && pair !== this.#last && pair !== this.#beforeLast) this.inStep++;
    this.#beforeLast = this.#last;
    this.#last = pair;
  }
}
