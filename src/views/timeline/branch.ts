import { isFolded } from '../../trace/folding.ts';
import { childrenOf, isCall, type CallNode, type MoveNode } from '../../trace/nodes.ts';
import type { Scene } from '../scene.ts';

/** A call as it is shown: `open`, `folded` by the reader, or `packed` away for lack of room. */
export interface Branch {
  readonly type: 'branch';
  readonly node: CallNode;
  readonly state: 'open' | 'folded' | 'packed';
  readonly children: readonly (Branch | MoveNode)[];
}

/** Opens the calls that the reader has not folded, as far as `hasRoom` allows. */
export function grow(scene: Scene, node: CallNode, hasRoom: (node: CallNode) => boolean): Branch {
  const type = 'branch';
  if (isFolded(scene.folding, node, scene.step))
    return { type, node, state: 'folded', children: [] };
  if (node.outline.height > 1 && !hasRoom(node))
    return { type, node, state: 'packed', children: [] };
  const children = childrenOf(node).map((child) =>
    isCall(child) ? grow(scene, child, hasRoom) : child,
  );
  return { type, node, state: 'open', children };
}

export const subBranches = ({ children }: Branch): Branch[] =>
  children.filter((child) => child.type === 'branch');

/** Every branch, each before those below it. */
export const allBranches = (branch: Branch): Branch[] => [
  branch,
  ...subBranches(branch).flatMap(allBranches),
];
