import type { Catalog } from '../../i18n/catalog.ts';
import { formatDuration } from '../../i18n/duration.ts';
import type { Language } from '../../i18n/languages.ts';
import { fill } from '../../i18n/message.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import type { TowerNode } from '../../problems/hanoi/calls.ts';
import { solveTower } from '../../problems/hanoi/puzzles.ts';
import { childrenOf, isCall } from '../../trace/nodes.ts';
import { patch } from '../../views/patch.ts';
import { drawGrowth } from '../../views/pictures/growth/draw.ts';
import { SCALES, type Cost, type GrowthState } from '../../views/pictures/growth/layout.ts';
import { requireElement } from '../base/dom.ts';

/** The tower of the legend. */
export const MOST_DISKS = 64;

/** The left edge of the tallest tower's tree holds a call for every smaller tower. */
function costsUpTo(node: TowerNode | undefined): Cost[] {
  if (!node) return [];
  const smaller = costsUpTo(childrenOf(node).find(isCall));
  return [...smaller, { moves: node.effects, stack: node.outline.height }];
}

const COSTS = costsUpTo(solveTower(MOST_DISKS).trace.root);

/** Draws the plot and its readouts. */
export function showGrowth(
  root: Element,
  state: GrowthState,
  text: Catalog['growth'],
  language: Language,
): void {
  drawGrowth(requireElement(root, '.growth-plot'), COSTS, state, text.plot);
  const { moves = 0n, stack = 0 } = COSTS[state.n - 1] ?? {};
  const time = formatDuration(moves, text.duration, language);
  const summary = fill(text.plot.summary, { n: state.n, moves, time });

  patch(requireElement(root, '[data-cost=moves] dd'), {}, formatNumber(moves));
  patch(requireElement(root, '[data-cost=time] dd'), {}, time);
  patch(requireElement(root, '[data-cost=stack] dd'), {}, stack);
  patch(requireElement(root, '[type=range]'), { 'aria-valuetext': summary });
  for (const scale of SCALES) {
    patch(requireElement(root, `[data-scale=${scale}]`), {
      'aria-pressed': String(scale === state.scale),
    });
  }
}
