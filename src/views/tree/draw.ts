import { join } from '../join.ts';
import { CODE_SIZE, LINE_HEIGHT, RESULT_HEIGHT } from '../labels.ts';
import { placeAt, sizeSvg } from '../measure.ts';
import { child, patch } from '../patch.ts';
import type { Scene } from '../scene.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { layoutTree, type CallMark, type GapMark } from './layout.ts';

const RADIUS = LINE_HEIGHT / 2;

/** A box with round corners, whose first line is centred on the origin if `left` is −width / 2. */
function pill(left: number, width: number, height = LINE_HEIGHT, inset = 0): string {
  const radius = RADIUS - inset;
  const [across, down] = [width - LINE_HEIGHT, height - LINE_HEIGHT];
  const corner = (x: number, y: number) => `a${radius},${radius} 0 0 1 ${x * radius},${y * radius}`;
  const right = `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}`;
  return `M${left + RADIUS},${-radius}${right}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

function knob(bottom: number, isOpen: boolean): string {
  const minus = `M-6,${bottom + 3}a6,6 0 1 0 12,0a6,6 0 1 0 -12,0m3,0h6`;
  return isOpen ? minus : `${minus}m-3,-3v6`;
}

/** The id of a call's element, for `aria-activedescendant`. */
export const treeItemId = (tree: Element, key: string): string => `${tree.id}-${key}`;

function paintBadged(
  group: Element,
  { label: { badge, colour, text, pillWidth } }: CallMark,
): void {
  const badgeWidth = String(badge).length === 3 ? 31 : LINE_HEIGHT;
  const left = -pillWidth / 2;
  child(group, 'path.size', { d: pill(left, badgeWidth, LINE_HEIGHT, 3), 'data-colour': colour });
  child(group, 'text.number', { x: left + badgeWidth / 2 }, badge);
  child(group, 'text.route', { x: badgeWidth / 2 - 3 }, text);
}

function paintWritten(
  group: Element,
  { label, result, repeats, status }: CallMark,
  bottom: number,
) {
  const code = { 'font-size': CODE_SIZE };
  child(group, 'text.written', { ...code, y: result ? -1 : 0 }, label.text);
  child(group, 'text.returned', { ...code, y: RESULT_HEIGHT + 1 }, result ?? '');
  child(group, 'text.repeats', { x: label.pillWidth / 2, y: -RADIUS - 5 }, repeats || '');
  const [note = '', detail = ''] = status === 'future' ? [] : (label.note ?? []);
  child(group, 'text.note', { y: bottom + 11 }, note);
  child(group, 'text.detail', { y: bottom + 25 }, detail);
}

function paintCall(group: Element, mark: CallMark, id: string): void {
  const { label, status, state, foldable } = mark;
  const isBadged = label.badge !== undefined;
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
    'data-colour': !isBadged && label.colour,
    'data-returned': mark.justReturned,
    'data-pointed': mark.pointed,
    'data-faulty': mark.faulty,
    style: placeAt(mark.x, mark.y, mark.scale),
  });
  const [left, height] = [-label.pillWidth / 2, mark.result ? label.height : LINE_HEIGHT];
  child(group, 'title.name', {}, mark.spoken);
  child(group, 'path.halo', { d: pill(left, label.pillWidth, height, -3) });
  child(group, 'path.pill', { d: pill(left, label.pillWidth, height) });
  if (isBadged) paintBadged(group, mark);
  else paintWritten(group, mark, height - RADIUS);
  child(group, 'path.knob', { 'data-fold': foldable, d: knob(height - RADIUS, state === 'open') });
}

function paintGap(group: Element, mark: GapMark): void {
  patch(group, {
    role: 'treeitem',
    'aria-level': mark.level,
    'aria-selected': 'false',
    'data-opens': mark.opens,
    'data-go': mark.leadsTo,
    'data-status': mark.status,
    style: placeAt(mark.x, mark.y),
  });
  child(group, 'title.name', {}, mark.description);
  child(group, 'path.pill', { d: pill(-mark.width / 2, mark.width) });
  child(group, 'text.route', {}, mark.text);
}

/** Draws the calls into an `<svg role="tree">`. */
export function drawTree(svg: Element, scene: Scene, timeline: Timeline, height: number): void {
  const { calls, gaps, links } = layoutTree(scene, timeline, height);
  sizeSvg(svg, { width: timeline.width, height });
  patch(svg, { 'data-from-root': !timeline.top.node.parent });
  join(child(svg, 'g.links'), 'path.link', links, (path, { d, kind, status, tone }) => {
    patch(path, { d, 'data-kind': kind, 'data-status': status, 'data-tone': tone });
  });
  join(child(svg, 'g.calls'), 'g.call', calls, (group, mark) => {
    paintCall(group, mark, treeItemId(svg, mark.id));
  });
  join(child(svg, 'g.gaps'), 'g.gap', gaps, paintGap);
}
