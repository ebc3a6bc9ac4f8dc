import type { Catalog } from '../../../i18n/catalog.ts';
import { join } from '../../join.ts';
import { child, patch } from '../../patch.ts';
import { percent } from '../../measure.ts';
import { layOutGrowth, type Cost, type GrowthState } from './layout.ts';

const polyline = (points: readonly { x: number; y: number }[]) =>
  points.map(({ x, y }) => `${x.toFixed(4)},${y.toFixed(4)}`).join(' ');

export function drawGrowth(
  svg: Element,
  costs: readonly Cost[],
  state: GrowthState,
  text: Catalog['growth']['plot'],
): void {
  const { moves, stack, cursor, xTicks, yTicks, landmarks } = layOutGrowth(costs, state);

  child(svg, 'line.axis', { x2: '100%', y1: '100%', y2: '100%' });
  join(child(svg, 'g.y-ticks'), 'g.tick', yTicks, (tick, { key, y }) => {
    child(tick, 'line.notch', { x1: '-0.25em', y1: percent(y), y2: percent(y) });
    child(tick, 'text.value', { dx: '-0.6em', y: percent(y) }, key);
  });
  child(svg, 'line.upright', { y2: '100%' });
  join(child(svg, 'g.x-ticks'), 'text.value', xTicks, (tick, { key, x, covered }) => {
    patch(tick, { x: percent(x), y: '100%', dy: '1.4em', 'data-covered': covered }, key);
  });
  join(child(svg, 'g.rules'), 'line.landmark', landmarks, (line, { y }) => {
    patch(line, { x2: '100%', y1: percent(y), y2: percent(y) });
  });

  // A picture of its own, stretched over the plot, as a polyline cannot be placed in percentages.
  const curves = child(svg, 'svg.curves', { viewBox: '0 0 1 1', preserveAspectRatio: 'none' });
  child(curves, 'polyline.stack', { points: polyline(stack) });
  child(curves, 'polyline.ahead', { points: polyline(moves) });
  child(curves, 'polyline.moves', { points: polyline(moves.slice(0, state.n)) });

  const x = percent(cursor.x);
  child(svg, 'line.cursor', { x1: x, x2: x, y2: '100%' });
  join(child(svg, 'g.names'), 'text.landmark', landmarks, (label, { key, y, atRight }) => {
    const place = { x: atRight ? '100%' : 0, dx: atRight ? '-0.7em' : '0.5em', y: percent(y) };
    patch(label, { ...place, dy: '-0.55em', 'data-right': atRight }, text.landmarks[key]);
  });
  child(svg, 'circle.stack', { cx: x, cy: percent(cursor.stackY), r: '0.22em' });
  child(svg, 'circle.moves', { cx: x, cy: percent(cursor.movesY), r: '0.36em' });

  const handle = child(svg, 'svg.handle', { x, y: '100%' });
  child(handle, 'rect.grip', { x: '-1.4em', y: '0.4em', width: '2.8em', height: '1.5em', rx: 12 });
  child(handle, 'text.value', { y: '1.4em' }, `‹ ${state.n} ›`);
}
