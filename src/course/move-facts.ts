// What a lesson may ask the engine about move k of the classic solution for n disks.
import type { MoveNode } from '../problems/hanoi/calls.ts';
import { solveTower } from '../problems/hanoi/puzzles.ts';
import { pathTo } from '../trace/nodes.ts';

function moveAt(k: number, n: number): MoveNode {
  const node = solveTower(n).trace.effectAt(BigInt(k));
  if (!node) throw new RangeError(`${n} disks have no move ${k}`);
  return node;
}

export const diskOfMove = (k: number, n: number): number => moveAt(k, n).effect.disk;

/** The number that the move has inside whichever of the three steps holds it. */
export function numberInStep(k: number, n: number): bigint {
  const node = moveAt(k, n);
  const step = pathTo(node.parent)[1] ?? node;
  return BigInt(k) - step.effectsBefore;
}
