import { fill } from '../../i18n/message.ts';
import { formatCompact } from '../../i18n/numbers.ts';
import { childrenOf } from '../../trace/nodes.ts';
import { join } from '../join.ts';
import { child, patch } from '../patch.ts';
import { toneOf, type Scene } from '../scene.ts';
import type { Timeline } from './timeline.ts';

const MOST_BARS = 24;

/** Shows where the frame and the cursor are in the whole run, when only a part is on show. */
export function drawLocator(element: Element, scene: Scene, { focus, top }: Timeline): void {
  const { root, steps } = scene.run.trace;
  patch(element, { 'data-whole': !focus.parent });
  if (!focus.parent) return;

  const percent = (step: bigint) => Number((step * 1000n) / steps) / 10;
  const bar = (kind: string, start: bigint, end: bigint, tone?: string) => {
    const style = `left:${percent(start)}%;width:${percent(end - start)}%`;
    return { key: kind === 'part' ? String(start) : kind, kind, tone, style };
  };
  const bars = [
    ...(root.outline.entries.length > MOST_BARS
      ? [bar('part', root.start, root.end)]
      : childrenOf(root).map((node) => bar('part', node.start, node.end, toneOf(scene, node)))),
    bar('window', focus.start, focus.end),
    bar('cursor', scene.step, scene.step),
  ];
  join(child(element, 'span.locator-track'), 'span.locator-bar', bars, (span, mark) => {
    patch(span, { 'data-kind': mark.kind, 'data-tone': mark.tone, style: mark.style });
  });

  const above = top.node.depth;
  const { effects, tree } = scene.words;
  const place =
    focus.effects > 0n
      ? fill(effects.place, {
          count: focus.effects,
          effects: formatCompact(focus.effects),
          first: formatCompact(focus.effectsBefore + 1n),
        })
      : fill(tree.calls, { count: focus.outline.calls, calls: formatCompact(focus.outline.calls) });
  const text = above > 0 ? `${place} · ${fill(tree.above, { count: above })}` : place;
  child(element, 'span.locator-text', {}, text);
}
