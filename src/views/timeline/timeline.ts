import { covers, type CallNode, type TraceNode } from '../../trace/nodes.ts';
import type { Scene } from '../scene.ts';
import { columnsOf, narrowestWidths, sum } from './columns.ts';
import { chooseFrame, type Frame, type Room } from './frame.ts';

const WIDEST_STRETCH = 130;

export interface PlacedColumn {
  readonly node: TraceNode;
  readonly left: number;
  readonly right: number;
}

/** The time axis that the tree and the move strip share, so a call stands above its own move. */
export interface Timeline extends Frame {
  readonly width: number;
  readonly columns: readonly PlacedColumn[];
}

/** Widens the narrowest columns first, so that they come out equal wherever there is room. */
function stretch(widths: readonly number[], total: number): number[] {
  const widestFirst = widths.toSorted((a, b) => b - a);
  let left = total;
  let count = widths.length;
  for (const width of widestFirst) {
    if (width <= left / count) break;
    left -= width;
    count--;
  }
  const even = count > 0 ? Math.min(left / count, WIDEST_STRETCH) : 0;
  return widths.map((width) => Math.max(width, even));
}

export function layoutTimeline(scene: Scene, room: Room, chosen?: CallNode): Timeline {
  const frame = chooseFrame(scene, room, chosen);
  const unplaced = columnsOf(frame.top);
  const widths = stretch(narrowestWidths(unplaced, room.rows !== undefined), room.width);
  const width = Math.max(room.width, Math.floor(sum(widths)));
  let right = (width - sum(widths)) / 2;
  const columns = unplaced.map(({ node }, index) => {
    const left = right;
    right += widths[index] ?? 0;
    return { node, left, right };
  });
  return { ...frame, width, columns };
}

/** The stretch of the axis that a node takes up, if it is on show. */
export function extentOf({ columns }: Timeline, node: TraceNode) {
  const overlaps = (column: PlacedColumn) =>
    covers(node, column.node.start) || covers(column.node, node.start);
  const [first, last] = [columns.find(overlaps), columns.findLast(overlaps)];
  return first && last && { left: first.left, right: last.right };
}

export function centreOf(timeline: Timeline, node: TraceNode): number {
  const extent = extentOf(timeline, node);
  return extent ? (extent.left + extent.right) / 2 : 0;
}
