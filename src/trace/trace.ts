import {
  covers,
  descend,
  isCall,
  isOpenAt,
  pathTo,
  rootNode,
  type CallNode,
  type MoveNode,
  type TraceNode,
} from './nodes.ts';
import type { Outline } from './outline.ts';
import type { Pegs } from './pegs.ts';

/** An event, with the node that it belongs to. */
export type PlacedEvent =
  | { readonly type: 'call' | 'return'; readonly node: CallNode }
  | { readonly type: 'move'; readonly node: MoveNode };

/** Everything that is true once `step` events have happened. */
export interface Snapshot {
  readonly step: bigint;
  readonly movesMade: bigint;
  /** The latest event. Step 0 has none. */
  readonly event?: PlacedEvent;
  /** The open calls, outermost first. */
  readonly stack: readonly CallNode[];
  readonly pegs: Pegs;
}

/** A whole run. Every lookup costs in proportion to the depth, not to the step. */
export interface Trace {
  readonly root: CallNode;
  readonly steps: bigint;
  readonly moves: bigint;
  /** The event at a step from 1 to `steps`. */
  eventAt(step: bigint): PlacedEvent | undefined;
  /** The move with a number from 1 to `moves`. */
  moveAt(number: bigint): MoveNode | undefined;
  /** Throws a RangeError outside 0 to `steps`. */
  snapshot(step: bigint): Snapshot;
}

/** Makes a trace of an outline, given the position after any number of moves. */
export function traceOf(outline: Outline, pegsAfter: (moves: bigint) => Pegs): Trace {
  const root = rootNode(outline);
  const { steps, moves } = outline;

  function eventAt(step: bigint): PlacedEvent | undefined {
    if (!covers(root, step)) return undefined;
    const node = descend(root, (child) => covers(child, step));
    if (!isCall(node)) return { type: 'move', node };
    return { type: step === node.start ? 'call' : 'return', node };
  }

  function moveAt(number: bigint): MoveNode | undefined {
    const makesIt = (node: TraceNode) =>
      node.movesBefore < number && number <= node.movesBefore + node.moves;
    const node = descend(root, makesIt);
    return isCall(node) ? undefined : node;
  }

  function snapshot(step: bigint): Snapshot {
    if (step < 0n || step > steps) throw new RangeError(`No step ${step} in 0 to ${steps}`);
    const event = eventAt(step);
    if (!event) return { step, movesMade: 0n, stack: [], pegs: pegsAfter(0n) };
    const { type, node } = event;
    const movesMade = node.movesBefore + (type === 'call' ? 0n : node.moves);
    const stack = pathTo(isCall(node) && isOpenAt(node, step) ? node : node.parent);
    return { step, movesMade, event, stack, pegs: pegsAfter(movesMade) };
  }

  return { root, steps, moves, eventAt, moveAt, snapshot };
}
