import type { Run } from '../hanoi/run.ts';
import { isFolded, isMarkedFolded, setFolded, type Folding } from '../trace/folding.ts';
import { isCall, isOpenAt, pathTo, type CallNode, type TraceNode } from '../trace/nodes.ts';

/** A place in a run, and how the reader has folded it. Commands return a new one. */
export interface Cursor {
  readonly run: Run;
  readonly step: bigint;
  readonly folding: Folding;
}

/** The outermost folded call around a node, or the node itself: what the reader sees of it. */
export function visibleNode({ folding, step }: Cursor, node: TraceNode): TraceNode {
  const path = pathTo(isCall(node) ? node : node.parent);
  return path.find((call) => isFolded(folding, call, step)) ?? node;
}

/** Goes to exactly this step, held within the run. */
export function seek(cursor: Cursor, step: bigint): Cursor {
  const { steps } = cursor.run.trace;
  return { ...cursor, step: step < 0n ? 0n : step > steps ? steps : step };
}

/** Goes to the step of a move. Move 0 is the start. */
export const seekMove = (cursor: Cursor, number: bigint): Cursor =>
  seek(cursor, cursor.run.trace.moveAt(number)?.start ?? 0n);

/** Goes to a step or, if that is inside a folded call, to the nearer side of the call. */
export function seekNear(cursor: Cursor, step: bigint): Cursor {
  const { stack } = cursor.run.trace.snapshot(step);
  const folded = stack.find((call) => isMarkedFolded(cursor.folding, call));
  if (!folded) return seek(cursor, step);
  return seek(cursor, step - folded.start < folded.end - step ? folded.start - 1n : folded.end);
}

/** Goes to a move, to the start of an open call, or across a folded one. */
export function seekNode(cursor: Cursor, node: TraceNode): Cursor {
  const folded = isCall(node) && isFolded(cursor.folding, node, cursor.step);
  return seek(cursor, folded ? node.end : node.start);
}

/** Folds or unfolds one call. Folding the call that the cursor is in finishes it. */
export function foldCall(cursor: Cursor, node: CallNode, folded: boolean): Cursor {
  const step = folded && isOpenAt(node, cursor.step) ? node.end : cursor.step;
  return { ...cursor, step, folding: setFolded(cursor.folding, node, folded) };
}

/** Sets a new folding. If that folds a call around the cursor, the cursor finishes the call. */
export function refold(cursor: Cursor, folding: Folding): Cursor {
  const { stack } = cursor.run.trace.snapshot(cursor.step);
  const folded = stack.find((call) => isMarkedFolded(folding, call));
  return { ...cursor, folding, step: folded?.end ?? cursor.step };
}
