// Checks what a program printed against the task that it was given.
import { check } from '../../problems/hanoi/check/check.ts';
import type { Report } from '../../problems/hanoi/check/report.ts';
import { SIZE } from '../../problems/hanoi/check/text/lexicon.ts';
import { MAX_LISTED_DISKS } from '../../problems/hanoi/judge.ts';
import { MAX_DISKS } from '../../problems/hanoi/puzzle.ts';
import type { Recording } from '../record/recording.ts';
import { findSize, numberAt, type Calls } from '../analysis/recursion.ts';

/** Of a run that was stopped for printing too much, or for too long, only the start is read. */
const READ_WHEN_STOPPED = 200_000;

const asDisks = (value: number) =>
  Number.isInteger(value) && value >= 1 && value <= MAX_DISKS ? value : undefined;

/** The size of the first call of the run's recursive function, if there is just one such call. */
function firstSize(functions: readonly Calls[]): number | undefined {
  const calls = functions.find(({ frames: [first] }) => (first?.args.length ?? 0) >= 3);
  const size = calls?.outermost.length === 1 ? findSize(calls) : undefined;
  return calls?.frames[0] && size?.certain ? numberAt(calls.frames[0], size.index) : undefined;
}

/** Whether a program reads a number of disks after printing this, and not a choice or a key. */
function asksForSize(printed: string): boolean {
  const prompt = printed.trim().split('\n').at(-1) ?? '';
  return prompt === '' || (SIZE.test(prompt) && check(printed).moves.length === 0);
}

/** The input's number, unless the program has a size of its own and reads only to wait for a key. */
function askedFor({ output, readAt }: Recording, stdin: string, size?: number): number | undefined {
  if (readAt === undefined || !/^\s*\d+\s*$/.test(stdin)) return undefined;
  const asked = Number(stdin);
  const readLast =
    readAt > 0 &&
    check(output.slice(0, readAt)).verdict === 'optimal' &&
    output.slice(readAt).trim().length < readAt;
  const unrelated = Math.abs((size ?? asked) - asked) > 1 && !asksForSize(output.slice(0, readAt));
  return readLast || unrelated ? undefined : asDisks(asked);
}

/** A solver whose pegs are lists may print them, and `[3, 2]` is then no move. One is often empty. */
const showsPositions = (text: string, { reading }: Report) =>
  /\[\s*\]/.test(text) && (reading?.example.around.join('').includes('[') ?? false);

export const textOf = ({ output, failure }: Recording): string =>
  failure?.verdict === 'limit' && output.length > READ_WHEN_STOPPED
    ? output.slice(0, output.lastIndexOf('\n', READ_WHEN_STOPPED) + 1)
    : output;

/**
 * The output alone cannot say how many disks were meant: a solver that drops its smallest disk
 * prints a perfect solution for one disk fewer. The input says, or else the first call.
 */
export function checkRun(recording: Recording, stdin: string, functions: readonly Calls[]): Report {
  const text = textOf(recording);
  const size = firstSize(functions);
  const asked = askedFor(recording, stdin, size);
  const disks = asked ?? asDisks(size ?? NaN);
  const report = check(text, { disks });
  if (report.verdict === 'optimal' && report.moves.length > 0) return report;

  if (showsPositions(text, report)) return check('');
  if (report.moves.length === 0) {
    // A lone number is a count of moves only where a judge would ask for the count alone.
    const unexplained = report.fault?.kind === 'count' && report.fault.cause === 'unknown';
    const recursed = functions.some(({ edges }) => edges.length > 0);
    const isCount =
      (asked ?? 0) > MAX_LISTED_DISKS && !(unexplained && (recursed || !recording.top));
    return isCount ? report : check('');
  }
  if (disks === undefined) return report;
  const unaided = check(text);
  // The input may count towers rather than disks, and the first call may number its disks from 0.
  const fromZero =
    asked === undefined && unaided.verdict === 'optimal' && unaided.disks === disks + 1;
  return fromZero || (unaided.towers.length > 1 && size === undefined) ? unaided : report;
}
