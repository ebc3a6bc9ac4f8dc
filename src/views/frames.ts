import { ENTRY, type Anchor } from '../trace/events.ts';
import { latestChild, type CallNode, type TraceNode } from '../trace/nodes.ts';
import type { Scene } from './scene.ts';

/** The line number of each anchor in the listing on show. */
export type LineNumbers = Readonly<Partial<Record<Anchor, number>>>;

/** Where an open call stands in its own code. The stack and the code both show this. */
export interface FramePlace {
  readonly doing: 'starting' | 'acting' | 'waiting' | 'resumed';
  readonly anchor: Anchor;
  /** What it will do after that. Absent when only its return is left. */
  readonly next?: Anchor;
  /** The call or effect that it began last. */
  readonly latest?: TraceNode;
}

export function placeOf({ step, snapshot }: Scene, node: CallNode): FramePlace {
  const latest = latestChild(node, step);
  const next = node.outline.entries[(latest?.index ?? -1) + 1]?.anchor;
  if (!latest) return { doing: 'starting', anchor: node.call.entry ?? ENTRY, next };
  const isRunning = node.start === snapshot.stack.at(-1)?.start;
  const doing = latest.type === 'effect' ? 'acting' : isRunning ? 'resumed' : 'waiting';
  return { doing, anchor: latest.anchor, next, latest };
}
