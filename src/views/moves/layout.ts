import { fill } from '../../i18n/message.ts';
import { formatCompact } from '../../i18n/numbers.ts';
import { childrenOf, covers, isCall, type TraceNode } from '../../trace/nodes.ts';
import { formatRoute } from '../../trace/notation.ts';
import { countMoves, describeCall, describeMove } from '../describe.ts';
import { round, textWidth } from '../measure.ts';
import { diskColour, partOf, statusOf, toneOf, type PlayerMessages, type Scene } from '../scene.ts';
import { allBranches } from '../timeline/branch.ts';
import { extentOf, perTimeline, type Timeline } from '../timeline/timeline.ts';

const GAP = 4;
export const GROUP_FONT_SIZE = 13;
export const BADGE_WIDTH = 22;

const restingCells = perTimeline(({ columns }, messages: PlayerMessages) => {
  const roomy = columns.every(({ left, right }) => right - left >= 72);
  return columns.map(({ node, left, right }, index) => {
    const route = isCall(node) ? node.call : node.move;
    const number = formatCompact(node.movesBefore + 1n);
    const width = round(right - left - GAP);
    return {
      node,
      key: `${node.type} ${index}`,
      call: (isCall(node) ? node : node.parent).start,
      x: round((left + right) / 2),
      width,
      /** Wide enough for the disk and its route to stand side by side. */
      wide: roomy && !isCall(node),
      large: isCall(node) ? width >= 150 : roomy,
      colour: isCall(node) ? null : diskColour(node.move.disk),
      heading: isCall(node) ? countMoves(node, messages.tree) : String(node.move.disk),
      route: isCall(node) && node.call.roleless ? '' : formatRoute(route),
      label: isCall(node)
        ? `${describeCall(node.call, messages.tree)}, ${countMoves(node, messages.tree)}`
        : describeMove(node.move, number, messages.moves),
    };
  });
});

export const layoutCells = (scene: Scene, timeline: Timeline, messages: PlayerMessages) =>
  restingCells(timeline, messages).map((cell) => ({
    ...cell,
    status: statusOf(scene, cell.node),
    tone: scene.fault && cell.node.start === scene.step ? 'fault' : toneOf(scene, cell.node),
    pointed: scene.pointed !== undefined && covers(scene.pointed, cell.node.start),
  }));

/** The wordings for a group, longest first. */
function captions(node: TraceNode, messages: PlayerMessages): string[] {
  if (!isCall(node)) return [fill(messages.moves.disk, { disk: node.move.disk })];
  if (node.call.roleless) return [countMoves(node, messages.tree)];
  const disks = fill(messages.board.count, { count: node.call.n });
  const task = `${disks} ${formatRoute(node.call)}`;
  return [`${task} · ${countMoves(node, messages.tree)}`, task, disks];
}

/** The steps of the outermost open call in focus that has any: `main` has none of its own. */
function stepsInFocus({ top, focus }: Timeline, { run }: Scene): TraceNode[] {
  const inFocus = allBranches(top).filter(
    ({ node, state }) => state === 'open' && covers(focus, node.start),
  );
  const steps = inFocus.map(({ node }) => childrenOf(node));
  return steps.find((nodes) => nodes.some(({ anchor }) => partOf(run.parts, anchor))) ?? [];
}

/** The brackets ①②③ under those steps. */
export const layoutGroups = perTimeline((timeline, scene: Scene, messages: PlayerMessages) =>
  stepsInFocus(timeline, scene).flatMap((node, index) => {
    const part = partOf(scene.run.parts, node.anchor);
    const extent = extentOf(timeline, node);
    if (!part || !extent) return [];
    const width = round(extent.right - extent.left - GAP);
    const fits = (text: string) => BADGE_WIDTH + textWidth(text, GROUP_FONT_SIZE) <= width;
    const caption = captions(node, messages).find(fits) ?? '';
    const x = round((extent.left + extent.right) / 2);
    const call = String((isCall(node) ? node : node.parent).start);
    return { key: String(index), call, ...part, x, width, caption };
  }),
);
