import type { CallNode, TraceNode } from '../../trace/nodes.ts';
import { labelOf, LINE_HEIGHT } from '../labels.ts';
import { clamp, round } from '../measure.ts';
import type { Scene } from '../scene.ts';
import { allBranches, subBranches, type Branch, type Gap } from '../timeline/branch.ts';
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
  const needs = treeRows(scene, timeline.top);
  const footer = needs.footer * LARGEST_SCALE;
  const pitch = Math.min(
    Math.max(height - footer, needs.rows * needs.pitch) / needs.rows,
    height / needs.rows,
    WIDEST_PITCH,
  );
  const scale = labelScale(spots, timeline.width, pitch / (needs.pitch + 6));
  const reach = (LINE_HEIGHT * scale) / 2;
  const yAt = (depth: number) => pitch * (depth - timeline.top.node.depth) + reach + 4;

  const links: { node: TraceNode | Gap; kind: 'call' | 'stem'; d: string }[] = [];
  const gaps: { gap: Gap; x: number; y: number }[] = [];
  for (const { branch, x } of spots) {
    const below = yAt(branch.node.depth + 1);
    const linkTo = (toX: number, y: number) => curve(x, yAt(branch.node.depth) + reach, toX, y);
    const stem = (node: TraceNode) => {
      const toX = centreOf(timeline, node);
      // One that starts to the side turns within a row, and so passes behind no other call.
      const turns = branch.state === 'open' && !standsOverEffects(branch) && below < height;
      const d = turns ? `${linkTo(toX, below - reach)}V${height}` : linkTo(toX, height);
      if (node.effects > 0n) links.push({ node, kind: 'stem', d });
    };
    if (branch.state !== 'open') stem(branch.node);
    for (const child of branch.children) {
      if (child.type === 'effect') stem(child);
      else {
        const node: CallNode | Gap = child.type === 'gap' ? child : child.node;
        const toX =
          child.type === 'gap' ? centreOf(timeline, child) : (byBranch.get(child)?.x ?? 0);
        links.push({ node, kind: 'call', d: linkTo(toX, below - reach) });
        if (child.type === 'gap') gaps.push({ gap: child, x: round(toX), y: round(below) });
      }
    }
  }

  const calls = spots.map(({ branch, x }) => {
    const parent = spots.find((other) => other.branch.node === branch.node.parent);
    const siblings = parent ? subBranches(parent.branch) : [branch];
    const place = { x: round(x), y: round(yAt(branch.node.depth)), scale };
    return { branch, ...place, position: siblings.indexOf(branch) + 1, siblings: siblings.length };
  });
  return { calls, gaps, links };
}
