import { isOpenAt, type CallNode } from './nodes.ts';
import type { Snapshot } from './trace.ts';

/** Which calls count as one node and one step. */
export interface Folding {
  /** How many levels are open, from the top: 0 folds the outermost call, Infinity folds none. */
  readonly levels: number;
  /** The calls, by first step, that the reader set against their level. */
  readonly toggled: ReadonlySet<bigint>;
  /** The reader folded a call around the cursor, which hides the cursor until it moves. */
  readonly shut: boolean;
}

export const unfoldLevels = (levels: number): Folding => ({
  levels,
  toggled: new Set(),
  shut: false,
});

export const isMarkedFolded = ({ levels, toggled }: Folding, node: CallNode): boolean =>
  node.depth >= levels !== toggled.has(node.start);

/** A folded call opens while the cursor is inside it, so any step can be shown, unless `shut`. */
export const isFolded = (folding: Folding, node: CallNode, step: bigint): boolean =>
  isMarkedFolded(folding, node) && (folding.shut || !isOpenAt(node, step));

export function setFolded(folding: Folding, node: CallNode, folded: boolean): Folding {
  if (isMarkedFolded(folding, node) === folded) return folding;
  const toggled = new Set(folding.toggled);
  if (!toggled.delete(node.start)) toggled.add(node.start);
  return { ...folding, toggled };
}

/** The folded call that the latest step crossed, if it did. */
export function foldJustCrossed(folding: Folding, { event }: Snapshot): CallNode | undefined {
  return event?.type === 'return' && isMarkedFolded(folding, event.node) ? event.node : undefined;
}

/** The outermost open call that is marked as folded. */
export const foldAround = (folding: Folding, { stack }: Snapshot): CallNode | undefined =>
  stack.find((call) => isMarkedFolded(folding, call));
