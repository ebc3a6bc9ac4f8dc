// What every runner gives back, whatever the language.
import type { RunLimits } from '../limits.ts';

export interface Job {
  readonly source: string;
  readonly stdin: string;
  readonly traced: boolean;
  readonly limits: RunLimits;
}

export interface Argument {
  readonly name: string;
  readonly text: string;
  /** Tells one list or object from another, whatever it holds at the time. */
  readonly identity?: string;
}

/** One call of one of the learner's functions. */
export interface RecordedCall {
  readonly type: 'frame';
  readonly name: string;
  /** The caller's line. */
  readonly line: number;
  readonly definedAt: number;
  readonly args: readonly Argument[];
  readonly items: (RecordedCall | Effect)[];
  /** False while it runs, and after an exception or the end of the run has cut it short. */
  returned: boolean;
  returnedAt?: number;
  result?: string;
}

/** A statement that printed, or one that may have kept a move to print later. */
export interface Effect {
  readonly type: 'write' | 'keep';
  readonly line: number;
  /** The length of the output once it had run. */
  end: number;
}

export type LimitCause = 'time' | 'depth' | 'output' | 'memory' | 'compiling';

export type Failure =
  | {
      readonly verdict: 'limit';
      readonly cause: LimitCause;
      readonly limits: RunLimits;
      readonly line?: number;
    }
  | {
      readonly verdict: 'compile-error' | 'runtime-error';
      /** In the toolchain's own words. */
      readonly message: string;
      readonly detail?: string;
      /** A cause that the lab can put better than the toolchain. */
      readonly cause?: 'exit' | 'throw' | 'abort' | 'address';
      readonly line?: number;
    };

export interface Recording {
  readonly output: string;
  /** The start of standard error. */
  readonly errors: string;
  /** The program's top level, which has no name. Absent when the run was not traced to its end. */
  readonly top?: RecordedCall;
  /** The program compiles only without the lab's additions. */
  readonly untraceable?: boolean;
  /** The length of the output when the program first read its input, if it did. */
  readonly readAt?: number;
  /** The call that the lab made, because nothing in the program did. */
  readonly driver?: string;
  /** The list that the lab printed, because the program only built it. */
  readonly revealed?: string;
  readonly failure?: Failure;
}

/** A recording on its way between workers. The page passes the tree on as text, unread. */
export type Packed = Omit<Recording, 'top'> & { readonly top?: string };

export const pack = (recording: Recording): Packed => ({
  ...recording,
  top: recording.top && JSON.stringify(recording.top),
});

export const unpack = (packed: Packed): Recording => ({
  ...packed,
  top: packed.top === undefined ? undefined : (JSON.parse(packed.top) as RecordedCall),
});

export const failedRun = (failure: Failure): Omit<Recording, 'top'> => ({
  output: '',
  errors: '',
  failure,
});

export const isRecordedCall = (item: RecordedCall | Effect): item is RecordedCall =>
  item.type === 'frame';

/** Statements that look as if they store something. The analysis tests that against the run. */
export const KEEPING =
  /\b(append|push|push_back|emplace|emplace_back|add|insert|extend|concat|write|sprintf|strcat)\s*\(|\byield\s+(?!from\b)|\+=(?!\s*1\b)|<<\s*\D|\](\.\w+)?\s*=[^=]/;
