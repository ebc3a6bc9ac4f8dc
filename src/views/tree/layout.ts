import { linkVertical } from 'd3-shape';
import { fill } from '../../i18n/message.ts';
import { formatCompact } from '../../i18n/numbers.ts';
import { largestDisk } from '../../trace/events.ts';
import type { CallNode, TraceNode } from '../../trace/nodes.ts';
import { formatRoute } from '../../trace/notation.ts';
import { pegName } from '../../trace/pegs.ts';
import { round } from '../measure.ts';
import { diskColour, statusOf, toneOf, type PlayerMessages, type Scene } from '../scene.ts';
import { allBranches, subBranches, type Branch } from '../timeline/branch.ts';
import { CALL_WIDTH, sum } from '../timeline/columns.ts';
import { centreOf, type Timeline } from '../timeline/timeline.ts';

export const CALL_HEIGHT = 26;
/** The least distance from one row to the next. */
export const ROW_PITCH = 38;
const WIDEST_PITCH = 104;
const LARGEST_SCALE = 1.25;

const curve = linkVertical().digits(1);

function describe({ node, state }: Branch, scene: Scene, messages: PlayerMessages['tree']) {
  const { n, from, to } = node.call;
  const call = fill(messages.call, { count: n, from: pegName(from), to: pegName(to) });
  const moves = fill(messages.moves, { count: node.moves, moves: formatCompact(node.moves) });
  const status = messages.status[statusOf(scene, node)];
  return [call, status, ...(state === 'open' ? [] : [moves])].join(', ');
}

export function layoutTree(
  scene: Scene,
  timeline: Timeline,
  height: number,
  messages: PlayerMessages['tree'],
) {
  const branches = allBranches(timeline.top);
  const topDepth = timeline.top.node.depth;
  const rows = Math.max(...branches.map(({ node }) => node.depth - topDepth + 1));
  const pitch = Math.min(height / rows, WIDEST_PITCH);
  const leaves = branches.filter((branch) => subBranches(branch).length === 0);
  const xs = [0, ...leaves.map(({ node }) => centreOf(timeline, node)), timeline.width];
  const gaps = xs.slice(1).map((x, index) => x - (xs[index] ?? 0));
  const tightest = Math.min(...gaps.slice(1, -1), 2 * (gaps[0] ?? 0), 2 * (gaps.at(-1) ?? 0));
  const scale = Math.max(1, Math.min(LARGEST_SCALE, pitch / 44, tightest / (CALL_WIDTH + 16)));
  const reach = (CALL_HEIGHT * scale) / 2;
  const yOf = ({ depth }: CallNode) => pitch * (depth - topDepth) + reach + 4;

  /** Above its own moves, or amid its children if it has made none. */
  const xOf = ({ node, children }: Branch) => {
    const own = children.filter((child) => child.type === 'move');
    const centres = (own.length > 0 ? own : [node]).map((item) => centreOf(timeline, item));
    return sum(centres) / centres.length;
  };

  const link = (from: Branch, node: TraceNode, x: number, y: number, kind: 'call' | 'stem') => {
    const path = curve({ source: [xOf(from), yOf(from.node) + reach], target: [x, y] }) ?? '';
    return { key: path, kind, status: statusOf(scene, node), tone: toneOf(scene, node) ?? null };
  };
  const links = branches.flatMap((branch) =>
    (branch.state === 'open' ? branch.children : [branch.node]).map((child) =>
      child.type === 'branch'
        ? link(branch, child.node, xOf(child), yOf(child.node) - reach, 'call')
        : link(branch, child, centreOf(timeline, child), height, 'stem'),
    ),
  );

  const nodes = branches.map((branch) => {
    const { node, state } = branch;
    const parent = branches.find((other) => other.node === node.parent);
    const siblings = parent ? subBranches(parent) : [branch];
    return {
      key: String(node.start),
      x: round(xOf(branch)),
      y: round(yOf(node)),
      scale: Math.floor(scale * 20) / 20,
      size: node.call.n,
      colour: diskColour(largestDisk(node.call)),
      route: formatRoute(node.call),
      label: describe(branch, scene, messages),
      status: statusOf(scene, node),
      state,
      foldable: state !== 'open' || node.outline.height > 1,
      pointed: node.start === scene.pointed?.start,
      faulty: scene.fault !== undefined && node.start === scene.snapshot.stack.at(-1)?.start,
      level: node.depth + 1,
      position: siblings.indexOf(branch) + 1,
      siblings: siblings.length,
    };
  });
  return { nodes, links };
}
