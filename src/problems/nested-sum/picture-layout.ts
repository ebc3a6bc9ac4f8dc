// Boxes in boxes. What does not fit is closed or left out, farthest from the running call first.
import { childrenOf, isCall, isOpenAt, latestChild } from '../../trace/nodes.ts';
import { clamp, codeWidth, type Size } from '../../views/measure.ts';
import { statusOf, type Scene } from '../../views/scene.ts';
import type { NestedSumRun } from './problem.ts';
import { isList, shortValue, totalOf, type TotalNode } from './totals.ts';

export const FONT_SIZE = 12.5;
export const TAB_HEIGHT = 15;
const TILE = 22;
const PADDING = 4;
const GAP = 5;
const DOTS = { kind: 'dots', text: '…', x: 0, y: 0, width: TILE, height: TILE } as const;
const MARGIN = { top: 26, leastTop: 18, side: 10, bottom: 2 };
const LARGEST_SCALE = 1.7;
const MOST_BOXES = 100;
/** For one depth after another, as in `data-colour`. */
const COLOURS = [5, 3, 1, 4];

interface Box extends Size {
  readonly key: string;
  /** `dots` stand for items that are left out. */
  readonly kind: 'number' | 'list' | 'dots';
  readonly x: number;
  readonly y: number;
  readonly node?: TotalNode;
  /** In its middle, for a box with no others inside. */
  readonly text?: string;
  readonly tab?: { readonly text: string; readonly width: number };
}

/** A box at the origin, followed by all that is in it. */
type Group = readonly [Box, ...Box[]];

/** How many of a list's items to show. With none, it is closed. */
type Detail = (list: TotalNode) => number;

const widthOf = (text: string) => Math.max(Math.ceil(codeWidth(text, FONT_SIZE)) + 10, TILE);

const moved = (boxes: readonly Box[], x: number, y: number) =>
  boxes.map((box) => ({ ...box, x: box.x + x, y: box.y + y }));

function tabOf(node: TotalNode, step: bigint) {
  const result = `↑ ${shortValue(totalOf(node))}`;
  const soFar = step < node.start ? '?' : `${shortValue(totalOf(node, step))}+…`;
  const text = step < node.end ? soFar : result;
  return { text, width: Math.max(widthOf(text), widthOf(result) + GAP * 2) };
}

/** Sets groups side by side like words, in lines no longer than `room`. */
function wrap(groups: readonly Group[], room: number) {
  const lines: { group: Group; x: number }[][] = [];
  let [right, width, height] = [Infinity, 0, 0];
  for (const group of groups) {
    const x = right + GAP + group[0].width > room ? 0 : right + GAP;
    if (x === 0) lines.push([]);
    lines.at(-1)?.push({ group, x });
    right = x + group[0].width;
    width = Math.max(width, right);
  }
  const boxes = lines.flatMap((line) => {
    height += PADDING + Math.max(...line.map(({ group }) => group[0].height));
    return line.flatMap(({ group, x }) => moved(group, x, height - group[0].height));
  });
  return { boxes, width, height: height + PADDING };
}

function groupOf(node: TotalNode, step: bigint, detail: Detail, room: number): Group {
  const box = { key: String(node.start), node, x: 0, y: 0 };
  const { length } = node.outline.entries;
  const count = Math.min(detail(node), length);
  const text = count > 0 ? '' : shortValue(node.call.item);
  if (!isList(node)) return [{ ...box, kind: 'number', text, width: widthOf(text), height: TILE }];

  // It shows the page of `count` items that its loop is on.
  const index = latestChild(node, step)?.index ?? 0;
  const from = count && Math.min(index - (index % count), length - count);
  const items = childrenOf(node, from, from + count)
    .filter(isCall)
    .map((item) => groupOf(item, step, detail, room - 2 * GAP));
  if (from > 0) items.unshift([{ ...DOTS, key: `before ${box.key}` }]);
  if (count > 0 && from + count < length) items.push([{ ...DOTS, key: `after ${box.key}` }]);

  const inner = wrap(items, room - 2 * GAP);
  const tab = tabOf(node, step);
  const width = Math.max(inner.width + 2 * GAP, widthOf(text), tab.width + GAP);
  const height = TAB_HEIGHT + Math.max(inner.height, TILE);
  const contents = moved(inner.boxes, (width - inner.width) / 2, TAB_HEIGHT);
  return [{ ...box, kind: 'list', text, tab, width, height }, ...contents];
}

/** Ever fewer of the items of the longest of these lists, down to `fewest`. */
function* countsFor(lists: readonly TotalNode[], fewest: number): Generator<number> {
  const longest = Math.max(...lists.map(({ outline }) => outline.entries.length));
  let count = Math.min(longest, MOST_BOXES);
  for (; count > fewest; count = Math.floor(count * 0.75)) yield count;
  yield fewest;
}

/** Ways to draw the scene, from all of it down to one item of the innermost open list. */
function* choices({ run, snapshot, step }: Scene<NestedSumRun>, room: Size): Generator<Group> {
  const { root } = run.trace;
  const levels = Math.max(Math.floor((room.height - TILE) / (TAB_HEIGHT + 2 * PADDING)), 1);
  const open = [root, ...snapshot.stack.slice(1).filter(isList)].slice(-levels);
  const innermost = open.at(-1) ?? root;
  for (const [index, top] of open.entries()) {
    const showing = (inner: number, outer: number) => {
      const detail: Detail = (list) =>
        list.start === innermost.start ? inner : isOpenAt(list, step) ? outer : 0;
      return groupOf(top, step, detail, room.width);
    };
    if (top.outline.calls <= MOST_BOXES) yield groupOf(top, step, () => Infinity, room.width);
    for (const outer of countsFor(open.slice(index, -1), 2)) yield showing(MOST_BOXES, outer);
    for (const inner of countsFor([innermost], top === innermost ? 1 : 3)) yield showing(inner, 1);
  }
}

/** The fullest choice that fits, or else the last. */
function choose(scene: Scene<NestedSumRun>, room: Size): Group {
  let group = groupOf(scene.run.trace.root, scene.step, () => 0, room.width);
  for (group of choices(scene, room)) {
    const [{ width, height }] = group;
    if (width <= room.width && height <= room.height && group.length <= MOST_BOXES) break;
  }
  return group;
}

export function layoutBoxes(scene: Scene<NestedSumRun>, size: Size) {
  // Above the boxes the panel has its title, unless it is a low one.
  const above = clamp(size.height / 6, MARGIN.leastTop, MARGIN.top);
  const room = {
    width: size.width - 2 * MARGIN.side,
    height: size.height - above - MARGIN.bottom,
  };
  const group = choose(scene, room);
  const [top] = group;
  // Only a whole list is enlarged: a part of one would change its size from step to step.
  const isWhole = group.filter(({ node }) => node).length >= scene.run.trace.root.outline.calls;
  const spare = Math.min(room.width / top.width, room.height / top.height);
  const scale = isWhole ? clamp(Math.floor(spare * 10) / 10, 1, LARGEST_SCALE) : 1;
  const x = (size.width / scale - top.width) / 2;
  const y = (above + room.height / 2) / scale - top.height / 2;
  const boxes = moved(group, x, y).map((box) => ({
    ...box,
    colour: box.tab && box.node && COLOURS[box.node.depth % COLOURS.length],
    status: box.node && statusOf(scene, box.node),
    hasReturned: box.node?.end === scene.step,
    isPointed: box.node && box.node.start === scene.pointed?.start,
  }));
  return { boxes, scale, listsOutside: top.node?.depth ?? 0 };
}

export type PlacedBox = ReturnType<typeof layoutBoxes>['boxes'][number];
