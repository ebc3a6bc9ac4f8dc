import type { Catalog } from '../../i18n/catalog.ts';
import { fill } from '../../i18n/message.ts';
import { formatPegs, pegName } from '../../problems/hanoi/pegs.ts';
import { pegsAfter } from '../../problems/hanoi/replay.ts';
import type { TowerRun } from '../../problems/hanoi/run.ts';
import type { Size } from '../../views/measure.ts';
import { patch } from '../../views/patch.ts';
import { drawBoard } from '../../views/pictures/board/draw.ts';
import { binary, drawCounter, drawRuler, lowestOne } from '../../views/pictures/counter/draw.ts';
import { drawDescent } from '../../views/pictures/descent/draw.ts';
import { levelsAbove } from '../../views/pictures/descent/layout.ts';
import { requireElement } from '../base/dom.ts';

interface FinderState {
  readonly run: TowerRun;
  readonly k: bigint;
  /** The board's room. It is not drawn until that is known. */
  readonly room?: Size;
  readonly travelMs?: number;
}

/** Draws a `<MoveFinder>` just after move `k`. */
export function drawFinder(
  root: Element,
  frame: FinderState,
  text: Pick<Catalog, 'map' | 'player'>,
) {
  const { run, k, room, travelMs } = frame;
  const node = run.trace.effectAt(k);
  if (!node) throw new RangeError(`No move ${k} in 1 to ${run.trace.effects}`);
  const pegs = pegsAfter(run, k);
  const { disk, from, to } = node.effect;
  const values = { k, disk, from: pegName(from), to: pegName(to) };
  const sentence = requireElement(root, '.sentence');

  patch(root, { 'data-move': k, 'data-pegs': formatPegs(pegs) });
  patch(requireElement(root, '[data-by="-1"]'), { 'aria-disabled': k === 1n && 'true' });
  patch(requireElement(root, '[data-by="1"]'), {
    'aria-disabled': k === run.trace.effects && 'true',
  });
  if (room) {
    const model = { pegs, arrow: { from, to, tone: 'middle' as const } };
    drawBoard(
      requireElement(root, '[data-room=board] svg'),
      model,
      room,
      text.player.board,
      travelMs,
    );
  }

  const descent = root.querySelector('.descent');
  if (descent) {
    const levels = levelsAbove(node, run.parts);
    drawDescent(descent, levels, text.map.descent);
    patch(sentence, {}, fill(text.map.descent.found, { ...values, count: levels.length }));
    return;
  }
  const { n } = run.trace.root.call;
  drawCounter(requireElement(root, '.counter'), k, n, text.map.counter);
  drawRuler(requireElement(root, '.ruler'), k, n);
  const digits = { bits: binary(k, n), place: lowestOne(k) };
  patch(sentence, {}, fill(text.map.counter.found, { ...values, ...digits }));
}
