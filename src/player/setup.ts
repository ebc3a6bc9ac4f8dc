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
  /** A folded call around the step stays folded. */
  readonly shut: boolean;
  /** The call, by first step, that the tree is turned to. With 0 it follows the running call. */
  readonly look: bigint;
  readonly code: CodeLanguage;
  readonly views: readonly ViewName[];
}

/** What must begin again when the run is another one. */
export const RESTART = { step: 0n, toggle: [], shut: false, look: 0n } satisfies Partial<Setup>;

export const DEFAULT_SETUP: Setup = {
  puzzle: 'classic',
  n: 4,
  from: 0,
  to: 2,
  ...RESTART,
  unfold: Infinity,
  code: 'cpp',
  views: VIEW_NAMES,
};

export const cursorFor = (setup: Setup): Cursor => ({
  run: solve(setup, setup.puzzle),
  step: setup.step,
  folding: { levels: setup.unfold, toggled: new Set(setup.toggle), shut: setup.shut },
});

export const withCursor = (setup: Setup, { step, folding }: Cursor): Setup => ({
  ...setup,
  step,
  unfold: folding.levels,
  toggle: [...folding.toggled],
  shut: folding.shut,
});
