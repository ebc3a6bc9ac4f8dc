import { solveTower } from '../../hanoi/puzzles.ts';
import type { Catalog } from '../../i18n/catalog.ts';
import { formatDuration } from '../../i18n/duration.ts';
import type { Language } from '../../i18n/languages.ts';
import { fill } from '../../i18n/message.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { childrenOf, isCall, type CallNode } from '../../trace/nodes.ts';
import { drawGrowth } from '../../views/growth/draw.ts';
import { SCALES, type Cost, type GrowthState } from '../../views/growth/layout.ts';
import { patch } from '../../views/patch.ts';
import { part } from '../base/dom.ts';

/** The tower of the legend. */
export const MOST_DISKS = 64;

/** The left edge of the tallest tower's tree holds a call for every smaller tower. */
function costsUpTo(node: CallNode | undefined): Cost[] {
  if (!node) return [];
  const smaller = costsUpTo(childrenOf(node).find(isCall));
  return [...smaller, { moves: node.moves, stack: node.outline.height }];
}

const COSTS = costsUpTo(solveTower(MOST_DISKS).trace.root);

/** Draws the plot and its readouts. */
export function showGrowth(
  root: Element,
  state: GrowthState,
  text: Catalog['growth'],
  language: Language,
): void {
  drawGrowth(part(root, '.growth-plot'), COSTS, state, text.plot);
  const { moves = 0n, stack = 0 } = COSTS[state.n - 1] ?? {};
  const time = formatDuration(moves, text.duration, language);
  const summary = fill(text.plot.summary, { n: state.n, moves, time });

  patch(part(root, '[data-cost=moves] dd'), {}, formatNumber(moves));
  patch(part(root, '[data-cost=time] dd'), {}, time);
  patch(part(root, '[data-cost=stack] dd'), {}, stack);
  patch(part(root, '[type=range]'), { 'aria-valuetext': summary });
  for (const scale of SCALES) {
    patch(part(root, `[data-scale=${scale}]`), { 'aria-pressed': String(scale === state.scale) });
  }
}
