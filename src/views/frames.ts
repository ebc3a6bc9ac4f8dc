import { ENTRY, type Anchor } from '../trace/events.ts';
import { childrenOf, type CallNode } from '../trace/nodes.ts';
import type { Scene } from './scene.ts';

/** The line number of each anchor in the listing on show. */
export type LineNumbers = Readonly<Partial<Record<Anchor, number>>>;

/** Where an open call stands in its own code. The stack and the code both show this. */
export interface FramePlace {
  readonly doing: 'starting' | 'moving' | 'waiting' | 'resumed';
  readonly anchor: Anchor;
  /** What it will do after that. Absent when only its return is left. */
  readonly next?: Anchor;
  /** The disk that it is moving. */
  readonly disk?: number;
}

export function placeOf({ step, snapshot }: Scene, node: CallNode): FramePlace {
  const children = childrenOf(node);
  const index = children.findLastIndex((child) => child.start <= step);
  const [latest, next] = [children[index], children[index + 1]?.anchor];
  if (!latest) return { doing: 'starting', anchor: node.call.entry ?? ENTRY, next };
  const { anchor } = latest;
  if (latest.type === 'move') return { doing: 'moving', anchor, next, disk: latest.move.disk };
  return { doing: node === snapshot.stack.at(-1) ? 'resumed' : 'waiting', anchor, next };
}
