import type { Catalog } from '../../../i18n/catalog.ts';
import { fill } from '../../../i18n/message.ts';
import type { TowerNode } from '../../../problems/hanoi/calls.ts';
import { diskColour } from '../../../problems/hanoi/pegs.ts';
import { join } from '../../join.ts';
import { child, patch } from '../../patch.ts';
import { percent } from '../../measure.ts';
import { layOutCalls, levelsOf } from './layout.ts';

/** Draws a call tree whose top `counted` levels have dropped their moves into the row below. */
export function drawLevels(
  picture: Element,
  tree: TowerNode,
  counted: number,
  text: Catalog['growth']['levels'],
): void {
  const calls = layOutCalls(tree);
  const levels = levelsOf(calls);
  const rows = levels.length + 1;
  const y = (depth: number) => percent((depth + 0.5) / rows);
  const statusAt = (depth: number) =>
    depth >= counted ? 'future' : depth === counted - 1 ? 'latest' : 'counted';
  const marks = calls.map((call) => ({ ...call, status: statusAt(call.depth) }));
  const svg = child(picture, 'svg.tree');

  join(child(svg, 'g.links'), 'g.link', marks, (link, { x, parentX, depth, status }) => {
    const [x1, y1] = [percent(x), y(depth)];
    patch(link, { 'data-status': status });
    child(link, 'line.drop', { x1, y1, x2: x1, y2: y(levels.length) });
    if (parentX) child(link, 'line.branch', { x1, y1, x2: percent(parentX), y2: y(depth - 1) });
  });
  join(child(svg, 'g.calls'), 'g.call', marks, (call, { x, depth, disk, status }) => {
    patch(call, { 'data-status': status, 'data-colour': diskColour(disk) });
    child(call, 'circle.node', { cx: percent(x), cy: y(depth), r: 8 });
    child(call, 'rect.move', {
      x: percent(x - 0.42 / calls.length),
      y: percent((levels.length + 0.2) / rows),
      width: percent(0.84 / calls.length),
      height: percent(0.6 / rows),
      rx: 3,
    });
  });

  const labels = levels.map((level, depth) => ({ ...level, key: `${depth}`, depth }));
  join(child(picture, 'div.disks'), 'div.level', labels, (label, { disk }) => {
    child(label, 'span.disk-chip', { 'data-colour': diskColour(disk) }, disk);
  });

  const latest = levels[counted - 1];
  if (!latest) throw new RangeError(`No level ${counted} in 1 to ${levels.length}`);
  const terms = labels.map(({ key, depth, count }) => ({
    key,
    term: depth >= counted ? '?' : depth === 0 ? `${count}` : `+ ${count}`,
  }));
  const sum = [...terms, { key: 'total', term: `= ${latest.total}` }];
  join(child(picture, 'div.sum'), 'div.level', sum, (label, { term }) => patch(label, {}, term));

  const sentence = counted === levels.length ? text.finished : text.counted;
  child(picture, 'p.sentence', {}, fill(sentence, { ...latest, next: 2 * latest.count }));
}
