import { fill } from '../../i18n/message.ts';
import { formatCompact } from '../../i18n/numbers.ts';
import { childrenOf, covers, isCall, type TraceNode } from '../../trace/nodes.ts';
import { formatRoute } from '../../trace/notation.ts';
import { pegName } from '../../trace/pegs.ts';
import { round, textWidth } from '../measure.ts';
import { diskColour, partOf, statusOf, toneOf, type PlayerMessages, type Scene } from '../scene.ts';
import { extentOf, type Timeline } from '../timeline/timeline.ts';

const GAP = 4;
export const GROUP_FONT_SIZE = 13;
export const BADGE_WIDTH = 22;

const countMoves = ({ moves }: TraceNode, messages: PlayerMessages) =>
  fill(messages.tree.moves, { count: moves, moves: formatCompact(moves) });

export function layoutCells(scene: Scene, { columns }: Timeline, messages: PlayerMessages) {
  const roomy = columns.every(({ left, right }) => right - left >= 72);
  return columns.map(({ node, left, right }) => {
    const route = isCall(node) ? node.call : node.move;
    const pegs = { from: pegName(route.from), to: pegName(route.to) };
    const number = formatCompact(node.movesBefore + 1n);
    const width = round(right - left - GAP);
    return {
      key: String(node.start),
      call: String((isCall(node) ? node : node.parent).start),
      x: round((left + right) / 2),
      width,
      /** Wide enough for the disk and its route to stand side by side. */
      wide: roomy && !isCall(node),
      large: isCall(node) ? width >= 150 : roomy,
      colour: isCall(node) ? null : diskColour(node.move.disk),
      heading: isCall(node) ? countMoves(node, messages) : String(node.move.disk),
      route: formatRoute(route),
      label: isCall(node)
        ? `${fill(messages.tree.call, { count: node.call.n, ...pegs })}, ${countMoves(node, messages)}`
        : fill(messages.moves.move, { number, disk: node.move.disk, ...pegs }),
      status: statusOf(scene, node),
      tone: scene.fault && node.start === scene.step ? 'fault' : (toneOf(scene, node) ?? null),
      pointed: scene.pointed !== undefined && covers(scene.pointed, node.start),
    };
  });
}

/** The wordings for a group, longest first. */
function captions(node: TraceNode, messages: PlayerMessages): string[] {
  if (!isCall(node)) return [fill(messages.moves.disk, { disk: node.move.disk })];
  const disks = fill(messages.board.count, { count: node.call.n });
  const task = `${disks} ${formatRoute(node.call)}`;
  return [`${task} · ${countMoves(node, messages)}`, task, disks];
}

/** The brackets ①②③ under the steps of the call in focus. */
export function layoutGroups(scene: Scene, timeline: Timeline, messages: PlayerMessages) {
  return childrenOf(timeline.focus).flatMap((node) => {
    const part = partOf(scene.run.parts, node.anchor);
    const extent = extentOf(timeline, node);
    const shown = timeline.columns.every((column) => column.node.start !== timeline.focus.start);
    if (!part || !extent || !shown) return [];
    const width = round(extent.right - extent.left - GAP);
    const fits = (text: string) => BADGE_WIDTH + textWidth(text, GROUP_FONT_SIZE) <= width;
    const caption = captions(node, messages).find(fits) ?? '';
    const x = round((extent.left + extent.right) / 2);
    const call = String((isCall(node) ? node : node.parent).start);
    return { key: String(node.start), call, ...part, x, width, caption };
  });
}
