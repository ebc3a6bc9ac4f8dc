import { isFolded } from '../../trace/folding.ts';
import {
  childAt,
  childrenOf,
  isCall,
  type CallNode,
  type EffectNode,
  type Span,
  type TraceNode,
} from '../../trace/nodes.ts';
import { statusOf, type Scene, type Status } from '../scene.ts';

/** A call with no more children than this always shows them all. */
export const FEW_CHILDREN = 5;

/** A call as it is shown: `open`, `folded` by the reader, or `packed` away for lack of room. */
export interface Branch {
  readonly type: 'branch';
  readonly node: CallNode;
  readonly state: 'open' | 'folded' | 'packed';
  readonly children: readonly (Branch | EffectNode | Gap)[];
}

/** A run of siblings that is packed away for lack of room. */
export interface Gap extends Span {
  readonly type: 'gap';
  readonly parent: CallNode;
  readonly count: number;
  /** The one of them that stands next to those on show. */
  readonly nearest: TraceNode;
}

/** The children of a call that are on show: from `from` up to but not including `to`. */
export type Window = readonly [from: number, to: number];

function gapOf(parent: CallNode, [from, to]: Window): Gap[] {
  const [first, last] = [childAt(parent, from), childAt(parent, to - 1)];
  if (!first || !last || from >= to) return [];
  const { start, effectsBefore } = first;
  const effects = last.effectsBefore + last.effects - effectsBefore;
  const span = { start, end: last.end, effectsBefore, effects };
  return [{ type: 'gap', ...span, parent, count: to - from, nearest: from === 0 ? last : first }];
}

/**
 * Opens the calls that the reader has not folded. `windowOf` says which children a call has room
 * for, if any. A call that only has a few effects is always open.
 */
export function grow(
  scene: Scene,
  node: CallNode,
  windowOf: (node: CallNode) => Window | undefined,
): Branch {
  const type = 'branch';
  const { entries, height } = node.outline;
  if (isFolded(scene.folding, node, scene.step))
    return { type, node, state: 'folded', children: [] };
  const window: Window | undefined =
    height === 1 && entries.length <= FEW_CHILDREN ? [0, entries.length] : windowOf(node);
  if (!window) return { type, node, state: 'packed', children: [] };

  const [from, to] = window;
  const shown = childrenOf(node, from, to).map((child) =>
    isCall(child) ? grow(scene, child, windowOf) : child,
  );
  const children =
    to - from === entries.length
      ? shown
      : [...gapOf(node, [0, from]), ...shown, ...gapOf(node, [to, entries.length])];
  return { type, node, state: 'open', children };
}

export const subBranches = ({ children }: Branch): Branch[] =>
  children.filter((child) => child.type === 'branch');

/** Every branch and gap, in the order in which they are read. */
export const allItems = (item: Branch | Gap): (Branch | Gap)[] =>
  item.type === 'gap'
    ? [item]
    : [item, ...item.children.flatMap((child) => (child.type === 'effect' ? [] : allItems(child)))];

export const spanOf = (item: Branch | Gap): CallNode | Gap =>
  item.type === 'gap' ? item : item.node;

/** Every branch, each before those below it. */
export function allBranches(branch: Branch, found: Branch[] = []): Branch[] {
  found.push(branch);
  for (const child of branch.children) if (child.type === 'branch') allBranches(child, found);
  return found;
}

export function statusOfSpan(scene: Scene, node: TraceNode | Gap): Status {
  if (node.type !== 'gap') return statusOf(scene, node);
  return scene.step < node.start ? 'future' : scene.step < node.end ? 'waiting' : 'finished';
}
