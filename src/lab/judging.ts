// Tries a program on the sizes that an online judge would.
import {
  passes,
  type CheckOptions,
  type Judge,
  type Report,
} from '../problems/hanoi/check/report.ts';
import type { Failure, Recording } from './record/recording.ts';

/** Above 20 disks each size is the first at which some way of counting breaks, or the last of all. */
export const JUDGE_SIZES = {
  'baekjoon-1914': [1, 2, 3, 10, 20, 21, 32, 54, 64, 100],
  'baekjoon-11729': [1, 2, 3, 10, 20],
  'cses-2165': [1, 2, 3, 10, 16],
  'programmers-12946': [1, 2, 3, 10, 15],
} as const satisfies Record<Judge, readonly number[]>;

export interface Trial {
  readonly n: number;
  readonly passed: boolean;
  readonly failure?: Failure;
  readonly report?: Report;
  /** The program never asked for its input, so it cannot have followed N. */
  readonly ignoresInput?: boolean;
}

interface Bench {
  readonly run: (stdin: string) => Promise<Omit<Recording, 'top'>>;
  readonly check: (output: string, options: CheckOptions) => Promise<Report> | Report;
}

/** Yields a trial for each size, smallest first, up to the first that fails. */
export async function* trials(judge: Judge, { run, check }: Bench): AsyncGenerator<Trial> {
  for (const n of JUDGE_SIZES[judge]) {
    const { output, failure, readAt } = await run(`${n}\n`);
    const readInput = readAt !== undefined;
    const report = failure || !readInput ? undefined : await check(output, { disks: n, judge });
    const passed = report !== undefined && passes(report);
    yield { n, passed, failure, report, ignoresInput: !failure && !readInput };
    if (!passed) return;
  }
}
