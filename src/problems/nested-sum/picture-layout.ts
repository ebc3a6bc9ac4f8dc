// Boxes in boxes. What does not fit is closed or left out, farthest from the running call first.
import { childrenOf, isCall, isOpenAt, latestChild } from '../../trace/nodes.ts';
import { clamp, codeWidth, round, type Size } from '../../views/measure.ts';
import { statusOf, type Scene } from '../../views/scene.ts';
import type { NestedSumRun } from './problem.ts';
import { isList, shortValue, totalOf, type TotalNode } from './totals.ts';

export const FONT_SIZE = 12.5;
export const TAB_HEIGHT = 15;
const TILE = 22;
const PADDING = 4;
const GAP = 5;
const DOTS_WIDTH = 12;
/** Above the boxes, the panel has its title. */
const MARGIN = { top: 27, side: 10, bottom: 3 };
const LARGEST_SCALE = 1.7;
/** No panel has room for more boxes than these, side by side and one inside another. */
const MOST_ITEMS = 32;
const MOST_LEVELS = 10;

interface Box extends Size {
  readonly key: string;
  /** `dots` stand for items that are left out. */
  readonly kind: 'number' | 'list' | 'dots';
  readonly node?: TotalNode;
  /** In its middle, for a box with no others inside. */
  readonly text?: string;
  readonly tab?: { readonly text: string; readonly width: number };
  readonly inner: readonly Box[];
}

/** How many of a list's items to show. With none, it is closed. */
type Detail = (list: TotalNode) => number;

const widthOf = (text: string) => Math.max(Math.ceil(codeWidth(text, FONT_SIZE)) + 10, TILE);
const lengthOf = (row: readonly Box[]) => row.reduce((sum, { width }) => sum + width + GAP, -GAP);

function tabOf(node: TotalNode, step: bigint) {
  const result = `↑ ${shortValue(totalOf(node))}`;
  const soFar = step < node.start ? '?' : `${shortValue(totalOf(node, step))}…`;
  const text = step < node.end ? soFar : result;
  return { text, width: Math.max(widthOf(text), widthOf(result)) };
}

/** The page of `count` items that the list's loop is on. */
function itemsOf(list: TotalNode, count: number, step: bigint, detail: Detail): Box[] {
  const { length } = list.outline.entries;
  const index = latestChild(list, step)?.index ?? 0;
  const from = clamp(index - (index % count), 0, length - count);
  const dots = (side: string, isNeeded: boolean): Box[] => {
    const key = `${list.start} ${side}`;
    return isNeeded
      ? [{ key, kind: 'dots', text: '…', width: DOTS_WIDTH, height: TILE, inner: [] }]
      : [];
  };
  const items = childrenOf(list, from, from + count).filter(isCall);
  return [
    ...dots('before', from > 0),
    ...items.map((item) => measure(item, step, detail)),
    ...dots('after', from + count < length),
  ];
}

function measure(node: TotalNode, step: bigint, detail: Detail): Box {
  const key = String(node.start);
  const count = Math.min(detail(node), node.outline.entries.length);
  const inner = count > 0 ? itemsOf(node, count, step, detail) : [];
  const text = count > 0 ? '' : shortValue(node.call.item);
  if (!isList(node))
    return { key, kind: 'number', node, text, width: widthOf(text), height: TILE, inner };

  const tab = tabOf(node, step);
  const contents = Math.max(lengthOf(inner) + 2 * GAP, widthOf(text));
  const tallest = Math.max(...inner.map(({ height }) => height + 2 * PADDING), TILE);
  const size = { width: Math.max(contents, tab.width + 2 * GAP), height: TAB_HEIGHT + tallest };
  return { key, kind: 'list', node, text, tab, ...size, inner };
}

/** Ways to draw the scene, from all of it down to one item of the innermost open list. */
function* choices({ run, snapshot, step }: Scene<NestedSumRun>): Generator<Box> {
  const { root } = run.trace;
  const open = [root, ...snapshot.stack.slice(1).filter(isList)];
  const innermost = open.at(-1) ?? root;
  const showing = (inner: number, outer: number) => (list: TotalNode) => {
    if (list.start === innermost.start) return inner;
    return isOpenAt(list, step) ? outer : 0;
  };
  const most = Math.min(innermost.outline.entries.length, MOST_ITEMS);
  for (const top of open.slice(-MOST_LEVELS)) {
    if (top.outline.calls <= 2 * MOST_ITEMS) yield measure(top, step, () => Infinity);
    yield measure(top, step, showing(most, MOST_ITEMS));
    const fewest = top === innermost ? 1 : Math.min(most, 3);
    for (let count = most; count >= fewest; count--) yield measure(top, step, showing(count, 1));
  }
}

function choose(scene: Scene<NestedSumRun>, room: Size): Box {
  let box = measure(scene.run.trace.root, scene.step, () => 0);
  for (box of choices(scene)) if (box.width <= room.width && box.height <= room.height) break;
  return box;
}

/** A box and all that is in it, outermost first. A row of boxes stands on one line. */
function place(box: Box, x: number, y: number): (Box & { x: number; y: number })[] {
  let left = x + (box.width - lengthOf(box.inner)) / 2;
  const inner = box.inner.flatMap((each) => {
    const placed = place(each, left, y + box.height - PADDING - each.height);
    left += each.width + GAP;
    return placed;
  });
  return [{ ...box, x, y }, ...inner];
}

export function layoutBoxes(scene: Scene<NestedSumRun>, size: Size) {
  const room = {
    width: size.width - 2 * MARGIN.side,
    height: size.height - MARGIN.top - MARGIN.bottom,
  };
  const top = choose(scene, room);
  const isWhole =
    scene.run.trace.root.outline.calls ===
    BigInt(place(top, 0, 0).filter(({ node }) => node).length);
  const spare = Math.min(room.width / top.width, room.height / top.height);
  const scale = isWhole ? clamp(Math.floor(spare * 10) / 10, 1, LARGEST_SCALE) : 1;
  const x = (size.width / scale - top.width) / 2;
  const y = (MARGIN.top + room.height / 2) / scale - top.height / 2;
  const boxes = place(top, round(x), round(y)).map((box) => ({
    ...box,
    status: box.node && statusOf(scene, box.node),
    hasReturned: box.node?.end === scene.step,
    isPointed: box.node && box.node.start === scene.pointed?.start,
  }));
  return { boxes, scale, listsOutside: top.node?.depth ?? 0 };
}

export type PlacedBox = ReturnType<typeof layoutBoxes>['boxes'][number];
