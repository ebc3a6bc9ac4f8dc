import { child, flag, join, layer } from '../join.ts';
import { sizeSvg, translate } from '../measure.ts';
import type { PlayerMessages, Scene } from '../scene.ts';
import { CALL_WIDTH } from '../timeline/columns.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { CALL_HEIGHT, layoutTree } from './layout.ts';

const [LEFT, TOP] = [-CALL_WIDTH / 2, -CALL_HEIGHT / 2];

/** A pill with round ends, as a path from its top left. */
const pill = (left: number, width: number, inset = 0) => {
  const radius = CALL_HEIGHT / 2 - inset;
  const arc = `a${radius},${radius} 0 0 1 0,`;
  const straight = width - CALL_HEIGHT;
  return `M${left - TOP},${TOP + inset}h${straight}${arc}${2 * radius}h${-straight}${arc}${-2 * radius}z`;
};

const KNOB = `M-6,0a6,6 0 1 0 12,0a6,6 0 1 0 -12,0M-3,0h6`;

/** The id of a call's element, for `aria-activedescendant`. */
export const treeItemId = (tree: Element, key: string): string => `${tree.id}-${key}`;

/** Draws the calls into an `<svg role="tree">`. */
export function drawTree(
  svg: Element,
  scene: Scene,
  timeline: Timeline,
  height: number,
  messages: PlayerMessages['tree'],
): void {
  const { nodes, links } = layoutTree(scene, timeline, height, messages);
  sizeSvg(svg, { width: timeline.width, height });

  join(layer(svg, 'g.links'), 'path.link', links, (path) =>
    path
      .attr('d', (link) => link.key)
      .attr('data-kind', (link) => link.kind)
      .attr('data-status', (link) => link.status)
      .attr('data-tone', (link) => link.tone),
  );

  join(layer(svg, 'g.calls'), 'g.call', nodes, (call) => {
    call
      .attr('id', (node) => treeItemId(svg, node.key))
      .attr('role', 'treeitem')
      .attr('aria-label', (node) => node.label)
      .attr('aria-level', (node) => node.level)
      .attr('aria-posinset', (node) => node.position)
      .attr('aria-setsize', (node) => node.siblings)
      .attr('aria-expanded', (node) => (node.foldable ? node.state === 'open' : null))
      .attr('aria-selected', (node) => node.status === 'running')
      .attr('data-call', (node) => node.key)
      .attr('data-go', (node) => node.key)
      .attr('data-status', (node) => node.status)
      .attr('data-state', (node) => node.state)
      .attr('data-colour', (node) => node.colour)
      .attr('data-pointed', (node) => flag(node.pointed))
      .attr('data-faulty', (node) => flag(node.faulty))
      .style('transform', (node) => `${translate(node.x, node.y)} scale(${node.scale})`);
    child(call, 'path.halo').attr('d', pill(LEFT, CALL_WIDTH, -3));
    child(call, 'path.pill').attr('d', pill(LEFT, CALL_WIDTH));
    child(call, 'path.size').attr('d', (node) => pill(LEFT, node.size > 99 ? 31 : CALL_HEIGHT, 3));
    child(call, 'text.number')
      .attr('x', (node) => LEFT + (node.size > 99 ? 15.5 : 13))
      .text((node) => node.size);
    child(call, 'text.route')
      .attr('x', (node) => (node.size > 99 ? 13 : 10))
      .text((node) => node.route);
    child(call, 'path.knob')
      .attr('transform', `translate(0,${3 - TOP})`)
      .attr('data-fold', (node) => flag(node.foldable))
      .attr('d', (node) =>
        node.foldable ? KNOB + (node.state === 'open' ? '' : 'M0,-3v6') : null,
      );
  });
}
