import { covers, isCall, latestChild, type CallNode } from '../../trace/nodes.ts';
import { labelOf, NOTE_HEIGHT } from '../labels.ts';
import { clamp } from '../measure.ts';
import type { Scene } from '../scene.ts';
import { allBranches, FEW_CHILDREN, grow, type Branch, type Window } from './branch.ts';
import { columnsOf, marginsFor, sum, type Column } from './columns.ts';

export interface Room {
  readonly width: number;
  /** The height of the tree. Absent when the strip is shown alone. */
  readonly treeHeight?: number;
  /** Show everything that is unfolded, and scroll if it is too wide. For small runs only. */
  readonly whole?: boolean;
}

/** The part of a run that is on show: one call in detail, below its nearest ancestors. */
export interface Framing {
  readonly top: Branch;
  readonly focus: CallNode;
  readonly columns: readonly Column[];
  /** Nothing below the focus had to be packed away. */
  readonly complete: boolean;
}

/** The least space between two rows of the tree. */
const ROW_SPACE = 12;
const ROWS_WITHOUT_TREE = 8;
/** No column is narrower than this, so no call shows more children than that many across. */
const NARROWEST_COLUMN = 32;

/** How much a framing shows. */
interface Reach {
  /** The calls below the focus are open down to this depth. */
  readonly depth: number;
  /** By depth: how many children a call on the way to the focus shows, if it has many. */
  readonly siblings: ReadonlyMap<number, number>;
}

/** The page of `size` children that holds a step. Whole pages keep the picture still. */
function pageAround(node: CallNode, step: bigint, size: number): Window {
  const count = node.outline.entries.length;
  if (count <= Math.max(size, FEW_CHILDREN)) return [0, count];
  const index = latestChild(node, step)?.index ?? 0;
  const from = clamp(index - (index % size), 0, count - size);
  return [from, from + size];
}

/** The height that the tree needs for its rows, and for any notes under them. */
export function treeRows(scene: Scene, top: Branch) {
  let [rows, labelHeight, footer] = [1, 0, 0];
  for (const { node } of allBranches(top)) {
    const { height, note } = labelOf(scene, node);
    rows = Math.max(rows, node.depth - top.node.depth + 1);
    labelHeight = Math.max(labelHeight, height);
    if (note) footer = NOTE_HEIGHT;
  }
  return { rows, pitch: labelHeight + ROW_SPACE, footer };
}

/** Opens `focus` by as many of its children, and then as many whole levels, as fit. */
function frameAround(scene: Scene, focus: CallNode, room: Room): Framing {
  const { width, treeHeight, whole } = room;
  const labelled = treeHeight !== undefined;
  const pitch = labelOf(scene, focus).height + ROW_SPACE;
  const mostRows = labelled ? Math.floor(treeHeight / pitch) : ROWS_WITHOUT_TREE;
  const mostAcross = whole ? Infinity : Math.floor(width / NARROWEST_COLUMN);
  const parent = focus.parent ?? focus;
  const top = (width >= 640 && mostRows >= 6 ? parent.parent : undefined) ?? parent;

  function attempt({ depth, siblings }: Reach) {
    const branch = grow(scene, top, (node) => {
      if (covers(node, focus.start)) {
        const step = node.depth < focus.depth ? focus.start : scene.step;
        return pageAround(node, step, siblings.get(node.depth) ?? 1);
      }
      const hasRoom = covers(focus, node.start) && node.depth <= depth;
      return hasRoom ? pageAround(node, node.start, mostAcross) : undefined;
    });
    const columns = columnsOf(scene, branch, labelled);
    const needs = treeRows(scene, branch);
    const fitsDown = labelled
      ? needs.rows * needs.pitch + needs.footer <= treeHeight
      : needs.rows <= ROWS_WITHOUT_TREE;
    const fitsAcross = sum(columns.map((column) => column.width)) + marginsFor(labelled) <= width;
    const isPacked = ({ node, state, children }: Branch) =>
      covers(focus, node.start) &&
      (state === 'packed' || children.some(({ type }) => type === 'gap'));
    const complete = !allBranches(branch).some(isPacked);
    return { top: branch, focus, columns, complete, fitsAcross, fits: fitsAcross && fitsDown };
  }

  const siblings = new Map<number, number>();
  let depth = focus.depth;
  /** Finds by halving how many of a call's children fit. */
  function widen(node: CallNode): void {
    const count = node.outline.entries.length;
    let [least, most] = [whole ? count : 1, Math.min(count, mostAcross)];
    while (count > FEW_CHILDREN && least < most) {
      const tried = Math.ceil((least + most) / 2);
      siblings.set(node.depth, tried);
      if (attempt({ depth, siblings }).fitsAcross) least = tried;
      else most = tried - 1;
    }
    if (count > FEW_CHILDREN) siblings.set(node.depth, least);
  }

  widen(focus);
  let best = attempt({ depth, siblings });
  while (!best.complete && depth < focus.depth + focus.outline.height) {
    const deeper = attempt({ depth: depth + 1, siblings });
    if (!deeper.fits && !whole) break;
    [best, depth] = [deeper, depth + 1];
  }
  if (parent === focus || parent.outline.entries.length <= FEW_CHILDREN) return best;
  widen(parent);
  return attempt({ depth, siblings });
}

/** The call that the latest step belongs to, as far as the reader has unfolded it. */
export function subjectOf({ snapshot, run, shut }: Scene): CallNode {
  const node = shut ?? snapshot.event?.node ?? run.trace.root;
  return isCall(node) ? node : node.parent;
}

/** Frames the largest call around `subject` that fits completely, or else `subject` itself. */
export function widestFrame(scene: Scene, subject: CallNode, room: Room): Framing {
  let frame = frameAround(scene, subject, room);
  while (frame.complete && frame.focus.parent) {
    const wider = frameAround(scene, frame.focus.parent, room);
    if (!wider.complete) break;
    frame = wider;
  }
  return frame;
}

/**
 * Frames the call that the reader chose or, failing that, the largest one around the latest step.
 * The picture therefore holds still for as long as that call runs.
 */
export const chooseFrame = (scene: Scene, room: Room, chosen?: CallNode): Framing =>
  chosen ? frameAround(scene, chosen, room) : widestFrame(scene, subjectOf(scene), room);
