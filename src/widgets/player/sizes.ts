import type { z } from 'astro/zod';
import { solve } from '../../hanoi/puzzles.ts';
import type { Setup } from '../../player/setup.ts';
import { clamp } from '../../views/measure.ts';
import { stripHeight } from '../../views/moves/draw.ts';
import { FRAME_HEIGHT } from '../../views/stack/draw.ts';
import type { playerProps } from './props.ts';

/** The explorer's panels in a window of 1366 by 768. */
const PAGE = { board: 226, stack: 200, timeline: { width: 1320, height: 316 } };

const FIGURE_WIDTH = 798;
const ROW_HEIGHT = 48;
const MOST_ROWS = 5;

/** How much room each panel gets. A figure keeps its heights at any width, so nothing shifts. */
export function panelSizes(
  setup: Setup,
  { layout, controls, plain }: z.output<typeof playerProps>,
) {
  if (layout === 'page') return PAGE;
  const { trace } = solve(setup, setup.puzzle);
  const resizable = controls.includes('disks');
  const depth = resizable ? Infinity : trace.root.outline.height;
  const foldable = controls.some((control) => control !== 'steps' && control !== 'disks');
  const rows = Math.min(depth, foldable ? Infinity : setup.unfold + 1, MOST_ROWS);
  const tree = setup.views.includes('tree') ? rows * ROW_HEIGHT : 0;
  const moves = setup.views.includes('moves') ? stripHeight(!plain) : 0;
  return {
    board: resizable || setup.n > 6 ? 240 : 72 + Math.max(setup.n, 3) * 26 + 12,
    stack: clamp(depth, 3, MOST_ROWS) * FRAME_HEIGHT,
    timeline: { width: FIGURE_WIDTH, height: tree + moves },
  };
}
