import { covers, isCall, pathTo, type CallNode } from '../../trace/nodes.ts';
import type { Scene } from '../scene.ts';
import { allBranches, grow, type Branch } from './branch.ts';
import { columnsOf, marginsFor, narrowestWidths, sum } from './columns.ts';

export interface Room {
  readonly width: number;
  /** The height of the tree. Absent when the moves are shown alone. */
  readonly treeHeight?: number;
  /** Show everything that is unfolded, and scroll if it is too wide. For small runs only. */
  readonly whole?: boolean;
}

/** The part of a run that is on show: one call in detail, below its nearest ancestors. */
export interface Frame {
  readonly top: Branch;
  readonly focus: CallNode;
  /** Nothing below the focus had to be packed away. */
  readonly complete: boolean;
}

/** The least distance from one row of the tree to the next. */
const ROW_PITCH = 38;
const ROWS_WITHOUT_TREE = 8;

/** Opens `focus` by as many whole levels as fit, and by one in any case. */
function frameAround(scene: Scene, focus: CallNode, room: Room): Frame {
  const rows = room.treeHeight ? Math.floor(room.treeHeight / ROW_PITCH) : ROWS_WITHOUT_TREE;
  const labelled = room.treeHeight !== undefined;
  const ancestors = room.width >= 640 && rows >= 6 ? 2 : 1;
  const top = pathTo(focus).at(-1 - ancestors) ?? scene.run.trace.root;
  let best: Frame | undefined;

  for (let depth = focus.depth; ; depth++) {
    const branch = grow(
      scene,
      top,
      (node) => covers(node, focus.start) || (covers(focus, node.start) && node.depth <= depth),
    );
    const branches = allBranches(branch);
    const fits =
      branches.every(({ node }) => node.depth - top.depth < rows) &&
      sum(narrowestWidths(columnsOf(branch), labelled)) + marginsFor(labelled) <= room.width;
    if (best && !fits && !room.whole) return best;
    const complete = !branches.some(
      ({ node, state }) => state === 'packed' && covers(focus, node.start),
    );
    best = { top: branch, focus, complete };
    if (complete) return best;
  }
}

/** The call that the latest step belongs to, as far as the reader has unfolded it. */
export function subjectOf({ snapshot, run, shut }: Scene): CallNode {
  const node = shut ?? snapshot.event?.node ?? run.trace.root;
  return isCall(node) ? node : node.parent;
}

/** Frames the largest call around `subject` that fits completely, or else `subject` itself. */
export function widestFrame(scene: Scene, subject: CallNode, room: Room): Frame {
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
export const chooseFrame = (scene: Scene, room: Room, chosen?: CallNode): Frame =>
  chosen ? frameAround(scene, chosen, room) : widestFrame(scene, subjectOf(scene), room);
