// A judge such as Programmers calls the learner's function itself. The lab does the same.
import { MAX_DISKS } from '../../problems/hanoi/puzzle.ts';

/** A function that is defined at the top level, or a method of a class that is. */
export interface Definition {
  readonly name: string;
  readonly owner?: string;
  /** Those without a default value. */
  readonly parameters: readonly string[];
  /** Every name that its body mentions. */
  readonly mentions: readonly string[];
}

/** An empty list is for the function to fill. */
export type DriverValue = number | string | readonly number[];

const DEFAULT_DISKS = 3;
export const SIZE_NAME = /^(n|k|num\w*|\w*dis[ck]s?|height|size|count)$/i;
const LIST = /^(ans(wer)?|res(ult)?s?|moves|plan|out(put)?|arr|list|path|steps|log)$/i;
const GOAL = /^(to|dst|dest|end|target|goal|fin)/i;
const SPARE = /^(via|aux|spare|mid|te?mp|by|help|other|sub|using|through|buf|inter)/i;

/** The function to call, if the program leaves one uncalled. `outside` is what its top level names. */
export function findEntry<Found extends Definition>(
  definitions: readonly Found[],
  outside: readonly string[],
): Found | undefined {
  const names = definitions.map(({ name }) => name);
  const isUsed = ({ name }: Definition) =>
    outside.includes(name) ||
    definitions.some((other) => other.name !== name && other.mentions.includes(name));
  const unused = definitions.filter((one) => !isUsed(one) && !/^(__|constructor$)/.test(one.name));
  return (
    unused.find(({ name }) => name === 'solution' || name === 'main') ??
    unused.findLast(({ mentions }) => mentions.some((name) => names.includes(name)))
  );
}

/** The input, if it has a word for each parameter. Otherwise its first number, and pegs 1 to 3. */
export function driverArguments(parameters: readonly string[], stdin: string): DriverValue[] {
  const words = stdin.split(/[\s,]+/).filter(Boolean);
  const given = words.map((word) => (/^-?\d+$/.test(word) ? Number(word) : word));
  if (given.length === parameters.length) return given;
  const disks = given.find((value) => typeof value === 'number') ?? DEFAULT_DISKS;
  // As on LeetCode, where the pegs are lists and there is no number of disks.
  if (parameters.join() === 'A,B,C') {
    const length = Math.min(disks, MAX_DISKS);
    return [Array.from({ length }, (_, below) => length - below), [], []];
  }

  const size = parameters.find((name) => SIZE_NAME.test(name)) ?? parameters[0];
  const pegs = parameters.filter((name) => name !== size && !LIST.test(name));
  const spare = pegs.find((name) => SPARE.test(name));
  const goal = pegs.find((name) => GOAL.test(name)) ?? pegs.findLast((name) => name !== spare);
  const start = pegs.find((name) => name !== goal && name !== spare);
  return parameters.map((name) => {
    if (name === size) return disks;
    if (!pegs.includes(name)) return [];
    return name === start ? 1 : name === goal ? 3 : 2;
  });
}

export const describeDriver = ({ name }: Definition, values: readonly DriverValue[]): string =>
  `${name}(${values.map((value) => JSON.stringify(value)).join(', ')})`;
