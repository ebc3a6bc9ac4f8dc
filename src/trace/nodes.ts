import { ENTRY, type Anchor, type Call, type Move } from './events.ts';
import type { Outline } from './outline.ts';

interface Span {
  readonly anchor: Anchor;
  /** The step of the node's first event. No two nodes share it, so it serves as an id. */
  readonly start: bigint;
  /** The step of its last event. */
  readonly end: bigint;
  readonly movesBefore: bigint;
  readonly moves: bigint;
}

/** A call, placed in time. */
export interface CallNode extends Span {
  readonly type: 'call';
  readonly call: Call;
  readonly outline: Outline;
  readonly parent?: CallNode;
  /** 0 for the outermost call. */
  readonly depth: number;
}

/** A move, placed in time. */
export interface MoveNode extends Span {
  readonly type: 'move';
  readonly move: Move;
  readonly parent: CallNode;
}

export type TraceNode = CallNode | MoveNode;

export const isCall = (node: TraceNode): node is CallNode => node.type === 'call';

function placeCall(
  outline: Outline,
  anchor: Anchor,
  start: bigint,
  movesBefore: bigint,
  parent?: CallNode,
): CallNode {
  const { call, moves, steps } = outline;
  const depth = parent ? parent.depth + 1 : 0;
  const end = start + steps - 1n;
  return { type: 'call', call, outline, anchor, start, end, movesBefore, moves, parent, depth };
}

export const rootNode = (outline: Outline): CallNode => placeCall(outline, ENTRY, 1n, 0n);

/** The sub-calls and moves that a call makes itself, in order. */
export function childrenOf(parent: CallNode): TraceNode[] {
  let start = parent.start + 1n;
  let movesBefore = parent.movesBefore;
  return parent.outline.entries.map((entry) => {
    const { type, anchor } = entry;
    const node: TraceNode =
      type === 'call'
        ? placeCall(entry.outline, anchor, start, movesBefore, parent)
        : { type, move: entry.move, anchor, start, end: start, movesBefore, moves: 1n, parent };
    start = node.end + 1n;
    movesBefore += node.moves;
    return node;
  });
}

/** Walks down from `root` for as long as a child passes the test, and gives the last node. */
export function descend(root: CallNode, test: (child: TraceNode) => boolean): TraceNode {
  let node: TraceNode = root;
  while (isCall(node)) {
    const child: TraceNode | undefined = childrenOf(node).find(test);
    if (!child) break;
    node = child;
  }
  return node;
}

export const covers = (node: TraceNode, step: bigint): boolean =>
  node.start <= step && step <= node.end;

/** Whether the call is on the stack once `step` has happened. */
export const isOpenAt = (node: CallNode, step: bigint): boolean =>
  covers(node, step) && (step < node.end || !node.outline.returns);

/** The calls from the outermost down to `node`. */
export function pathTo(node: CallNode | undefined): CallNode[] {
  const path = [];
  for (let call = node; call; call = call.parent) path.push(call);
  return path.reverse();
}
