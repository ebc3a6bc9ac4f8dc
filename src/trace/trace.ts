import type { Call } from './events.ts';
import {
  childAt,
  covers,
  isCall,
  isOpenAt,
  latestChild,
  pathTo,
  rootNode,
  type CallNode,
  type EffectNode,
  type TraceNode,
} from './nodes.ts';
import { entryAt, type Outline } from './outline.ts';

/** An event, with the node that it belongs to. */
export type PlacedEvent<C extends Call = Call, Effect = unknown> =
  | { readonly type: 'call' | 'return'; readonly node: CallNode<C, Effect> }
  | { readonly type: 'effect'; readonly node: EffectNode<C, Effect> };

/** Everything that is true once `step` events have happened. */
export interface Snapshot<C extends Call = Call, Effect = unknown> {
  readonly step: bigint;
  readonly effectsMade: bigint;
  /** The latest event. Step 0 has none. */
  readonly event?: PlacedEvent<C, Effect>;
  /** The open calls, outermost first. */
  readonly stack: readonly CallNode<C, Effect>[];
}

/** A whole run. Every lookup costs in proportion to the depth, not to the step. */
export interface Trace<C extends Call = Call, Effect = unknown> {
  readonly root: CallNode<C, Effect>;
  readonly steps: bigint;
  readonly effects: bigint;
  /** The event at a step from 1 to `steps`. */
  eventAt(step: bigint): PlacedEvent<C, Effect> | undefined;
  /** The effect with a number from 1 to `effects`. */
  effectAt(number: bigint): EffectNode<C, Effect> | undefined;
  /** Throws a RangeError outside 0 to `steps`. */
  snapshot(step: bigint): Snapshot<C, Effect>;
}

export function traceOf<C extends Call, Effect>(outline: Outline<C, Effect>): Trace<C, Effect> {
  const root = rootNode(outline);
  const { steps, effects } = outline;
  /** Most lookups are close to the one before, so each sets out from where that one ended. */
  let recent = root;

  function eventAt(step: bigint): PlacedEvent<C, Effect> | undefined {
    if (!covers(root, step)) return undefined;
    while (recent.parent && !covers(recent, step)) recent = recent.parent;
    for (;;) {
      const child = latestChild(recent, step);
      if (!child || !covers(child, step)) {
        return { type: step === recent.start ? 'call' : 'return', node: recent };
      }
      if (!isCall(child)) return { type: 'effect', node: child };
      recent = child;
    }
  }

  function effectAt(number: bigint): EffectNode<C, Effect> | undefined {
    let node: TraceNode<C, Effect> | undefined =
      number >= 1n && number <= effects ? root : undefined;
    while (node && isCall(node)) {
      node = childAt(node, entryAt(node.outline, 'effects', number - 1n - node.effectsBefore));
    }
    return node;
  }

  function snapshot(step: bigint): Snapshot<C, Effect> {
    if (step < 0n || step > steps) throw new RangeError(`No step ${step} in 0 to ${steps}`);
    const event = eventAt(step);
    if (!event) return { step, effectsMade: 0n, stack: [] };
    const { type, node } = event;
    const effectsMade = node.effectsBefore + (type === 'call' ? 0n : node.effects);
    const stack = pathTo(isCall(node) && isOpenAt(node, step) ? node : node.parent);
    return { step, effectsMade, event, stack };
  }

  return { root, steps, effects, eventAt, effectAt, snapshot };
}

/** A run's first effects in order, or all of them. For runs that are short enough to list. */
export function effectsOf<Effect>(trace: Trace<Call, Effect>, count = trace.effects): Effect[] {
  const found: Effect[] = [];
  const visit = ({ entries }: Outline<Call, Effect>) => {
    for (const entry of entries) {
      if (found.length >= count) return;
      if (entry.type === 'effect') found.push(entry.effect);
      else visit(entry.outline);
    }
  };
  visit(trace.root.outline);
  return found;
}
