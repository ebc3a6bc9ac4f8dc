import type { MoveNode, TowerNode } from '../../../problems/hanoi/calls.ts';
import { partOf, type Part } from '../../../problems/parts.ts';
import type { Anchor } from '../../../trace/events.ts';
import { childrenOf, pathTo } from '../../../trace/nodes.ts';

/** One of a call's own steps, with its moves numbered from the start of that call. */
export interface Stretch {
  readonly part?: Part;
  readonly first: bigint;
  readonly last: bigint;
  readonly chosen: boolean;
}

/** One call on the way down to a move. */
export interface Level {
  readonly node: TowerNode;
  /** The number of the move among this call's moves. */
  readonly number: bigint;
  readonly stretches: readonly Stretch[];
}

export function levelsAbove(move: MoveNode, parts: readonly Anchor[]): Level[] {
  return pathTo(move.parent).map((node) => {
    const number = move.effectsBefore - node.effectsBefore + 1n;
    const stretches = childrenOf(node).map(({ anchor, effectsBefore, effects }) => {
      const first = effectsBefore - node.effectsBefore + 1n;
      const last = first + effects - 1n;
      const chosen = first <= number && number <= last;
      return { part: partOf(parts, anchor), first, last, chosen };
    });
    return { node, number, stretches };
  });
}

export const MOST_ROWS = 7;

/** A long descent keeps its two ends. The number between them counts the levels left out. */
export function rowsOf(levels: readonly Level[]): (Level | number)[] {
  if (levels.length <= MOST_ROWS) return [...levels];
  const kept = (MOST_ROWS - 1) / 2;
  return [...levels.slice(0, kept), levels.length - 2 * kept, ...levels.slice(-kept)];
}
