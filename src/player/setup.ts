import type { Task } from '../hanoi/puzzle.ts';
import { solve, type PuzzleName } from '../hanoi/puzzles.ts';
import type { Cursor } from './cursor.ts';

export const VIEW_NAMES = ['board', 'tree', 'stack', 'code', 'moves'] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export const CODE_LANGUAGE_NAMES = {
  cpp: 'C++',
  python: 'Python',
  java: 'Java',
  javascript: 'JavaScript',
} as const;
export type CodeLanguage = keyof typeof CODE_LANGUAGE_NAMES;
export const CODE_LANGUAGES = Object.keys(CODE_LANGUAGE_NAMES) as CodeLanguage[];

/** A player's whole state as plain values: what an address carries. */
export interface Setup extends Task {
  readonly puzzle: PuzzleName;
  readonly step: bigint;
  /** Levels open; Infinity for all. */
  readonly unfold: number;
  /** The calls, by first step, that are folded or unfolded against their level. */
  readonly toggle: readonly bigint[];
  readonly code: CodeLanguage;
  readonly views: readonly ViewName[];
}

export const DEFAULT_SETUP: Setup = {
  puzzle: 'classic',
  n: 4,
  from: 0,
  to: 2,
  step: 0n,
  unfold: Infinity,
  toggle: [],
  code: 'cpp',
  views: VIEW_NAMES,
};

export const cursorFor = (setup: Setup): Cursor => ({
  run: solve(setup, setup.puzzle),
  step: setup.step,
  folding: { levels: setup.unfold, toggled: new Set(setup.toggle) },
});

export const withCursor = (setup: Setup, { step, folding }: Cursor): Setup => ({
  ...setup,
  step,
  unfold: folding.levels,
  toggle: [...folding.toggled],
});
