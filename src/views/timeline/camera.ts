import { visibleNode } from '../../player/cursor.ts';
import { childAt, isCall, latestChild, type CallNode } from '../../trace/nodes.ts';
import type { Scene } from '../scene.ts';
import { allBranches } from './branch.ts';
import { widestFrame } from './frame.ts';
import type { Timeline } from './timeline.ts';

/** The first call among a parent's children, going one way from an index. */
function callFrom(parent: CallNode, index: number, direction: -1 | 1): CallNode | undefined {
  for (
    let child = childAt(parent, index);
    child;
    child = childAt(parent, child.index + direction)
  ) {
    if (isCall(child)) return child;
  }
  return undefined;
}

/** The call at `depth` that covers a step, or the deepest one there that is not folded away. */
export function callNear(scene: Scene, step: bigint, depth: number): CallNode {
  let node = scene.run.trace.root;
  while (node.depth < depth && node.outline.height > 1) {
    const index = latestChild(node, step)?.index ?? 0;
    const nearest = callFrom(node, index, 1) ?? callFrom(node, index, -1);
    if (!nearest || visibleNode(scene, nearest) !== nearest) break;
    node = nearest;
  }
  return node;
}

/** The next call at the same depth, earlier or later in time. */
export function neighbourOf(scene: Scene, node: CallNode, direction: -1 | 1): CallNode | undefined {
  for (let inner = node; inner.parent; inner = inner.parent) {
    const sibling = callFrom(inner.parent, inner.index + direction, direction);
    if (sibling) return callNear(scene, direction > 0 ? sibling.start : sibling.end, node.depth);
  }
  return undefined;
}

/** How many levels from the top are open in the picture. Lack of room may hide the lower ones. */
export const levelsOnShow = ({ top }: Timeline): number =>
  Math.max(...allBranches(top).map(({ node, state }) => node.depth + (state === 'open' ? 1 : 0)));

/** The call to turn to, near the cursor, for the lowest open level to be in the picture. */
export const callShowingLowestLevel = (scene: Scene, { room }: Timeline): CallNode =>
  widestFrame(scene, callNear(scene, scene.step, scene.folding.levels - 1), room).focus;
