import type { z } from 'astro/zod';
import type { Setup } from '../../player/setup.ts';
import { labelOf, LINE_HEIGHT } from '../../views/labels.ts';
import { clamp } from '../../views/measure.ts';
import type { Scene } from '../../views/scene.ts';
import { FRAME_HEIGHT, ROW_HEIGHT } from '../../views/stack/layout.ts';
import { stripHeight } from '../../views/strip/draw.ts';
import type { playerProps } from './props.ts';

/** The explorer's panels in a window of 1366 by 768. */
const PAGE = { board: 226, stack: 200, timeline: { width: 1320, height: 316 } };

const FIGURE_WIDTH = 798;
const PICTURE_HEIGHT = 220;
const ROW_SPACE = 22;
const MOST_ROWS = 5;

/** How much room each panel gets. A figure keeps its heights at any width, so nothing shifts. */
export function panelSizes(
  scene: Scene,
  { input, unfold, views }: Setup,
  { layout, controls }: z.output<typeof playerProps>,
) {
  if (layout === 'page') return PAGE;
  const { trace, parts } = scene.run;
  const resizable = controls.includes('disks');
  const depth = resizable ? Infinity : trace.root.outline.height;
  const foldable = controls.some((control) => control !== 'steps' && control !== 'disks');
  const rows = Math.min(depth, foldable ? Infinity : unfold + 1, MOST_ROWS);
  const { height } = labelOf(scene, trace.root);
  const tree = views.includes('tree') ? rows * (height + ROW_SPACE) : 0;
  const strip = views.includes('moves') && trace.effects > 0n ? stripHeight(parts.length > 0) : 0;
  const received = height > LINE_HEIGHT ? 2 * ROW_HEIGHT : 0;
  return {
    board: scene.view.pictureHeight?.(input, resizable) ?? PICTURE_HEIGHT,
    stack: clamp(depth, 3, MOST_ROWS) * FRAME_HEIGHT + received,
    timeline: { width: FIGURE_WIDTH, height: tree + strip },
  };
}
