import { z } from 'astro/zod';
import { MAX_DISKS } from '../../hanoi/puzzle.ts';
import { PUZZLE_NAMES } from '../../hanoi/puzzles.ts';
import { CODE_LANGUAGES, VIEW_NAMES } from '../../player/setup.ts';

/** Words with spaces between them, each one of `choices`. */
const wordList = <const Word extends string>(choices: readonly Word[]) =>
  z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(z.enum(choices)));

const CONTROLS = ['steps', 'levels', 'bundles', 'disks', 'all'] as const;
export type Control = (typeof CONTROLS)[number];

export const diskCount = (max = MAX_DISKS) => z.int().min(1).max(max);

/** A number, or its digits when it is too large for one. */
const count = z.union([z.int(), z.bigint(), z.string()]).optional();

export const playerProps = z.strictObject({
  // As in the explorer's address, which also checks their ranges.
  n: diskCount(),
  puzzle: z.enum(PUZZLE_NAMES).optional(),
  from: z.string().optional(),
  to: z.string().optional(),
  step: count,
  move: count,
  unfold: z.int().optional(),
  code: z.enum(CODE_LANGUAGES).optional(),
  views: wordList(VIEW_NAMES).prefault('board moves'),

  controls: wordList(CONTROLS).prefault('steps'),
  pace: z.enum(['step', 'move']).default('step'),
  /** Where the forward key stops in class. See `stopsOf`. */
  stops: z.string().optional(),
  /** Give nothing away: no roles, numbered steps or reasons. */
  plain: z.boolean().default(false),
  /** Leave out the sentence. */
  silent: z.boolean().default(false),
  caption: z.string().optional(),
  /** A folder of `content/listings/` to show in place of the puzzle's own. */
  listing: z.string().optional(),
  /** `page` fills the window, `figure` stands in a lesson, and `inset` inside another widget. */
  layout: z.enum(['figure', 'inset', 'page']).default('figure'),
});
