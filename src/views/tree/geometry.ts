import { linkVertical } from 'd3-shape';
import type { CallNode, TraceNode } from '../../trace/nodes.ts';
import { round } from '../measure.ts';
import { allBranches, subBranches, type Branch } from '../timeline/branch.ts';
import { CALL_WIDTH, sum } from '../timeline/columns.ts';
import { centreOf, type Timeline } from '../timeline/timeline.ts';

export const CALL_HEIGHT = 26;
const WIDEST_PITCH = 104;
const LARGEST_SCALE = 1.25;

const curve = linkVertical().digits(1);

/** How much larger than their least size the labels can be before any two touch. */
function labelScale(timeline: Timeline, branches: readonly Branch[], pitch: number): number {
  const leaves = branches.filter((branch) => subBranches(branch).length === 0);
  const xs = [0, ...leaves.map(({ node }) => centreOf(timeline, node)), timeline.width];
  const gaps = xs.slice(1).map((x, index) => x - (xs[index] ?? 0));
  const tightest = Math.min(...gaps.slice(1, -1), 2 * (gaps[0] ?? 0), 2 * (gaps.at(-1) ?? 0));
  const scale = Math.min(LARGEST_SCALE, pitch / 44, tightest / (CALL_WIDTH + 16));
  return Math.max(1, Math.floor(scale * 20) / 20);
}

/** Where each call and link stands. It does not depend on the step. */
export function placeTree(timeline: Timeline, height: number) {
  const branches = allBranches(timeline.top);
  const topDepth = timeline.top.node.depth;
  const rows = Math.max(...branches.map(({ node }) => node.depth - topDepth + 1));
  const pitch = Math.min(height / rows, WIDEST_PITCH);
  const scale = labelScale(timeline, branches, pitch);
  const reach = (CALL_HEIGHT * scale) / 2;
  const yOf = ({ depth }: CallNode) => pitch * (depth - topDepth) + reach + 4;

  /** Above its own moves, or amid its children if it has made none. */
  const xOf = ({ node, children }: Branch) => {
    const own = children.filter((child) => child.type === 'move');
    const centres = (own.length > 0 ? own : [node]).map((item) => centreOf(timeline, item));
    return sum(centres) / centres.length;
  };

  const link = (from: Branch, node: TraceNode, x: number, y: number, kind: 'call' | 'stem') => {
    const d = curve({ source: [xOf(from), yOf(from.node) + reach], target: [x, y] }) ?? '';
    return { node, kind, d };
  };
  const links = branches.flatMap((branch) =>
    (branch.state === 'open' ? branch.children : [branch.node]).map((child) =>
      child.type === 'branch'
        ? link(branch, child.node, xOf(child), yOf(child.node) - reach, 'call')
        : link(branch, child, centreOf(timeline, child), height, 'stem'),
    ),
  );

  const calls = branches.map((branch) => {
    const parent = branches.find((other) => other.node === branch.node.parent);
    const siblings = parent ? subBranches(parent) : [branch];
    const place = { x: round(xOf(branch)), y: round(yOf(branch.node)), scale };
    return { branch, ...place, position: siblings.indexOf(branch) + 1, siblings: siblings.length };
  });
  return { calls, links };
}
