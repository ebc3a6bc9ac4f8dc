import { covers, type Span } from '../../trace/nodes.ts';
import { clamp } from '../measure.ts';
import { marginsFor, sum, type Column } from './columns.ts';
import type { Framing, Room } from './frame.ts';

const WIDEST_EFFECT = 130;
/** A folded call gets the room of its effects, up to this many, so that folding leaves all in place. */
const WIDEST_FOLD = 7;

export interface PlacedColumn {
  readonly node: Column['node'];
  readonly left: number;
  readonly right: number;
}

/** The time axis that the tree and the strip share, so a call stands above its own effects. */
export interface Timeline extends Omit<Framing, 'columns'> {
  readonly room: Room;
  readonly width: number;
  readonly columns: readonly PlacedColumn[];
}

/** Shares out `total` by weight, and gives no column less than its narrowest width. */
function stretch(
  narrowest: readonly number[],
  weights: readonly number[],
  total: number,
): number[] {
  const columns = narrowest.map((width, index) => ({ width, weight: weights[index] ?? 1 }));
  let [left, shares] = [total, sum(weights)];
  for (const { width, weight } of columns.toSorted(
    (a, b) => b.width / b.weight - a.width / a.weight,
  )) {
    if (width <= (left / shares) * weight) break;
    left -= width;
    shares -= weight;
  }
  const share = shares > 0 ? Math.min(left / shares, WIDEST_EFFECT) : 0;
  return columns.map(({ width, weight }) => Math.max(width, share * weight));
}

export function layoutTimeline(frame: Framing, room: Room): Timeline {
  const labelled = room.treeHeight !== undefined;
  const unplaced = frame.columns;
  const weights = unplaced.map(({ node }) =>
    frame.complete && covers(frame.focus, node.start)
      ? clamp(Number(node.effects), 1, WIDEST_FOLD)
      : 1,
  );
  const margins = marginsFor(labelled);
  const widths = stretch(
    unplaced.map((column) => column.width),
    weights,
    room.width - margins,
  );
  const width = Math.max(room.width, Math.floor(sum(widths) + margins));
  let right = (width - sum(widths)) / 2;
  const columns = unplaced.map(({ node }, index) => {
    const left = right;
    right += widths[index] ?? 0;
    return { node, left, right };
  });
  return { ...frame, room, width, columns };
}

/** The stretch of the axis that a node takes up, if it is on show. */
export function extentOf({ columns }: Timeline, node: Span) {
  const overlaps = (column: PlacedColumn) =>
    covers(node, column.node.start) || covers(column.node, node.start);
  const [first, last] = [columns.find(overlaps), columns.findLast(overlaps)];
  return first && last && { left: first.left, right: last.right };
}

export function centreOf(timeline: Timeline, node: Span): number {
  const extent = extentOf(timeline, node);
  return extent ? (extent.left + extent.right) / 2 : 0;
}

/** Remembers a layout for as long as its timeline lasts. The other arguments must last as long. */
export function perTimeline<Rest extends unknown[], Layout extends object>(
  layout: (timeline: Timeline, ...rest: Rest) => Layout,
): (timeline: Timeline, ...rest: Rest) => Layout {
  const layouts = new WeakMap<Timeline, Layout>();
  return (timeline, ...rest) => {
    const known = layouts.get(timeline) ?? layout(timeline, ...rest);
    layouts.set(timeline, known);
    return known;
  };
}
