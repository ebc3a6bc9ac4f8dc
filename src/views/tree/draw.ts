import { join } from '../join.ts';
import { child, patch } from '../patch.ts';
import { placeAt, sizeSvg } from '../measure.ts';
import type { PlayerMessages, Scene } from '../scene.ts';
import { CALL_WIDTH } from '../timeline/columns.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { CALL_HEIGHT } from './geometry.ts';
import { layoutTree, type CallMark } from './layout.ts';

const [LEFT, TOP] = [-CALL_WIDTH / 2, -CALL_HEIGHT / 2];

/** A pill with round ends, as a path from its top left. */
const pill = (width: number, inset = 0) => {
  const radius = CALL_HEIGHT / 2 - inset;
  const arc = `a${radius},${radius} 0 0 1 0,`;
  const straight = width - CALL_HEIGHT;
  return `M${LEFT - TOP},${TOP + inset}h${straight}${arc}${2 * radius}h${-straight}${arc}${-2 * radius}z`;
};

const PILL = pill(CALL_WIDTH);
const HALO = pill(CALL_WIDTH, -3);
const MINUS = `M-6,${3 - TOP}a6,6 0 1 0 12,0a6,6 0 1 0 -12,0m3,0h6`;
const PLUS = `${MINUS}m-3,-3v6`;

/** The id of a call's element, for `aria-activedescendant`. */
export const treeItemId = (tree: Element, key: string): string => `${tree.id}-${key}`;

function paintCall(group: Element, mark: CallMark, id: string): void {
  const { size, status, state, foldable } = mark;
  patch(group, {
    id,
    role: 'treeitem',
    'aria-level': mark.level,
    'aria-posinset': mark.position,
    'aria-setsize': mark.siblings,
    'aria-expanded': foldable && String(state === 'open'),
    'aria-selected': String(status === 'running'),
    'data-call': mark.id,
    'data-go': mark.id,
    'data-status': status,
    'data-state': state,
    'data-pointed': mark.pointed,
    'data-faulty': mark.faulty,
    style: placeAt(mark.x, mark.y, mark.scale),
  });
  const badgeWidth = String(size).length === 3 ? 31 : CALL_HEIGHT;
  child(group, 'title.name', {}, mark.label);
  child(group, 'path.halo', { d: HALO });
  child(group, 'path.pill', { d: PILL });
  child(group, 'path.size', {
    d: size !== undefined && pill(badgeWidth, 3),
    'data-colour': mark.colour,
  });
  child(group, 'text.number', { x: LEFT + badgeWidth / 2 }, size ?? '');
  child(group, 'text.route', { x: size === undefined ? 0 : badgeWidth / 2 - 3 }, mark.route);
  child(group, 'path.knob', { 'data-fold': foldable, d: state === 'open' ? MINUS : PLUS });
}

/** Draws the calls into an `<svg role="tree">`. */
export function drawTree(
  svg: Element,
  scene: Scene,
  timeline: Timeline,
  height: number,
  messages: PlayerMessages['tree'],
): void {
  const { calls, links } = layoutTree(scene, timeline, height, messages);
  sizeSvg(svg, { width: timeline.width, height });
  patch(svg, { 'data-from-root': !timeline.top.node.parent });
  join(child(svg, 'g.links'), 'path.link', links, (path, { d, kind, status, tone }) => {
    patch(path, { d, 'data-kind': kind, 'data-status': status, 'data-tone': tone });
  });
  join(child(svg, 'g.calls'), 'g.call', calls, (group, mark) => {
    paintCall(group, mark, treeItemId(svg, mark.id));
  });
}
