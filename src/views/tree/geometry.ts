import type { TraceNode } from '../../trace/nodes.ts';
import { effectLabelOf, labelOf, LINE_HEIGHT } from '../labels.ts';
import { clamp, round } from '../measure.ts';
import type { Scene } from '../scene.ts';
import {
  allBranches,
  allItems,
  spanOf,
  subBranches,
  type Branch,
  type Gap,
} from '../timeline/branch.ts';
import { sum } from '../timeline/columns.ts';
import { treeRows } from '../timeline/frame.ts';
import { centreOf, extentOf, type Timeline } from '../timeline/timeline.ts';

const WIDEST_PITCH = 104;
const LARGEST_SCALE = 1.25;
/** The space that enlarged labels keep between them. */
const SPACE = 16;

/** A link that leaves and arrives upright. */
function curve(fromX: number, fromY: number, toX: number, toY: number): string {
  const [from, middle, to] = [round(fromX), round((fromY + toY) / 2), round(toX)];
  return `M${from},${round(fromY)}C${from},${middle},${to},${middle},${to},${round(toY)}`;
}

interface Spot {
  readonly branch: Branch;
  readonly x: number;
  readonly width: number;
}

/** Whether a call has effects of its own, with as much of its work before them as after. */
const standsOverEffects = ({ children }: Branch) =>
  children.some(({ type }) => type === 'effect') && children[0]?.type === children.at(-1)?.type;

/** Above its own effects, or else amid its calls, and within its own stretch if that is wider. */
function spotsOf(scene: Scene, timeline: Timeline): Map<Branch, Spot> {
  const spots = new Map<Branch, Spot>();
  for (const branch of allBranches(timeline.top).reverse()) {
    const { node, children } = branch;
    const { width } = labelOf(scene, node);
    const { left = 0, right = 0 } = extentOf(timeline, node) ?? {};
    const calls = subBranches(branch).map((each) => spots.get(each)?.x ?? 0);
    const centres = children.some(({ type }) => type === 'gap')
      ? []
      : standsOverEffects(branch)
        ? children.flatMap((child) => (child.type === 'effect' ? centreOf(timeline, child) : []))
        : [...calls.slice(0, 1), ...calls.slice(-1)];
    const wanted = centres.length > 0 ? sum(centres) / centres.length : (left + right) / 2;
    const half = Math.min(width + 4, right - left) / 2;
    spots.set(branch, { branch, x: clamp(wanted, left + half, right - half), width });
  }
  return spots;
}

/** How much larger than their least size the labels can be before any two touch. */
function labelScale(spots: readonly Spot[], width: number, most: number): number {
  const leaves = spots.filter(({ branch }) => subBranches(branch).length === 0);
  const rows = Map.groupBy(spots, ({ branch }) => branch.node.depth).values();
  let scale = Math.min(LARGEST_SCALE, most);
  for (const row of [leaves, ...rows]) {
    row.forEach((spot, index) => {
      const next = row[index + 1];
      const between = next ? (next.x - spot.x) / ((spot.width + next.width) / 2 + SPACE) : Infinity;
      scale = Math.min(
        scale,
        between,
        (2 * Math.min(spot.x, width - spot.x)) / (spot.width + SPACE),
      );
    });
  }
  return Math.max(1, Math.floor(scale * 20) / 20);
}

/** Where each call, gap and link stands. It does not depend on the step. */
export function placeTree(scene: Scene, timeline: Timeline, height: number) {
  const byBranch = spotsOf(scene, timeline);
  const spots = [...byBranch.values()].reverse();
  const needs = treeRows(
    scene,
    spots.map(({ branch }) => branch),
  );
  const footer = needs.footer * LARGEST_SCALE;
  const pitch = Math.min(
    Math.max(height - footer, needs.rows * needs.pitch) / needs.rows,
    height / needs.rows,
    WIDEST_PITCH,
  );
  // A gap keeps its size, and an enlarged neighbour might touch it.
  const hasGap = timeline.columns.some(({ node }) => node.type === 'gap');
  const scale = hasGap ? 1 : labelScale(spots, timeline.width, pitch / (needs.pitch + 6));
  const reach = (LINE_HEIGHT * scale) / 2;
  const yAt = (depth: number) => pitch * (depth - timeline.top.node.depth) + reach + 4;

  const xOf = (item: Branch | Gap) =>
    item.type === 'gap' ? centreOf(timeline, item) : (byBranch.get(item)?.x ?? 0);

  const links: { node: TraceNode | Gap; kind: 'call' | 'stem' | 'minor'; d: string }[] = [];
  for (const { branch, x } of spots) {
    const below = yAt(branch.node.depth + 1);
    const linkTo = (toX: number, y: number) => curve(x, yAt(branch.node.depth) + reach, toX, y);
    const stem = (node: TraceNode) => {
      const toX = centreOf(timeline, node);
      // One that starts to the side turns within a row, and so passes behind no other call.
      const turns = branch.state === 'open' && !standsOverEffects(branch) && below < height;
      const d = turns ? `${linkTo(toX, below - reach)}V${height}` : linkTo(toX, height);
      const isMinor = node.type === 'effect' && effectLabelOf(scene, node).weight === 'minor';
      if (node.effects > 0n) links.push({ node, kind: isMinor ? 'minor' : 'stem', d });
    };
    if (branch.state !== 'open') stem(branch.node);
    for (const child of branch.children) {
      if (child.type === 'effect') stem(child);
      else links.push({ node: spanOf(child), kind: 'call', d: linkTo(xOf(child), below - reach) });
    }
  }

  const items = allItems(timeline.top).map((item) => {
    const depth = item.type === 'gap' ? item.parent.depth + 1 : item.node.depth;
    return { item, depth, x: round(xOf(item)), y: round(yAt(depth)) };
  });
  return { items, links, scale };
}
