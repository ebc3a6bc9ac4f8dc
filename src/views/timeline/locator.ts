import { fill } from '../../i18n/message.ts';
import { formatCompact } from '../../i18n/numbers.ts';
import { childrenOf } from '../../trace/nodes.ts';
import { flag, join, layer, setAttribute, setText } from '../join.ts';
import { toneOf, type PlayerMessages, type Scene } from '../scene.ts';
import type { Timeline } from './timeline.ts';

/** Shows where the frame and the cursor are in the whole run, when only a part is on show. */
export function drawLocator(
  element: Element,
  scene: Scene,
  { focus, top }: Timeline,
  messages: PlayerMessages['tree'],
): void {
  const { root, steps } = scene.run.trace;
  setAttribute(element, 'data-whole', flag(!focus.parent));
  if (!focus.parent) return;

  const percent = (step: bigint) => Number((step * 1000n) / steps) / 10;
  const bar = (key: string, start: bigint, end: bigint, tone: string | null = null) => ({
    key,
    tone,
    left: percent(start),
    width: percent(end - start),
  });
  const bars = [
    ...childrenOf(root).map((node) =>
      bar(`part ${node.start}`, node.start, node.end, toneOf(scene, node)),
    ),
    bar('window', focus.start, focus.end),
    bar('cursor', scene.step, scene.step),
  ];
  join(layer(element, 'span.locator-track'), 'span.locator-bar', bars, (span) =>
    span
      .attr('data-kind', ({ key }) => key.split(' ')[0] ?? null)
      .attr('data-tone', ({ tone }) => tone)
      .attr('style', ({ left, width }) => `left:${left}%;width:${width}%`),
  );

  const above = top.node.depth;
  const place = fill(focus.moves > 0n ? messages.place : messages.placeWithoutMoves, {
    count: focus.moves,
    moves: formatCompact(focus.moves),
    first: formatCompact(focus.movesBefore + 1n),
  });
  const text = above > 0 ? `${place} · ${fill(messages.above, { count: above })}` : place;
  setText(layer(element, 'span.locator-text'), text);
}
