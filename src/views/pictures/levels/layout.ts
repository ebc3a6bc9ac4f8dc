import type { TowerNode } from '../../../problems/hanoi/calls.ts';
import { childrenOf, isCall } from '../../../trace/nodes.ts';

/** A call, above the one move that it makes itself. Places are fractions of the picture's width. */
interface LevelCall {
  readonly key: string;
  readonly depth: number;
  readonly disk: number;
  readonly x: number;
  readonly parentX?: number;
}

export interface Level {
  readonly disk: number;
  readonly count: number;
  /** The moves of this level and of those above it. */
  readonly total: number;
}

/** Every call of a small tree in which each call makes one move. */
export function layOutCalls(root: TowerNode): LevelCall[] {
  function place(node: TowerNode, parentX?: number): LevelCall[] {
    const children = childrenOf(node);
    const own = children.find((child) => !isCall(child)) ?? node;
    const x = (Number(own.effectsBefore) + 0.5) / Number(root.effects);
    const call = { key: String(node.start), depth: node.depth, disk: node.call.n, x, parentX };
    return [call, ...children.filter(isCall).flatMap((child) => place(child, x))];
  }
  return place(root);
}

export function levelsOf(calls: readonly LevelCall[]): Level[] {
  const levels: Level[] = [];
  for (const { depth, disk } of calls) {
    levels[depth] ??= {
      disk,
      count: calls.filter((call) => call.depth === depth).length,
      total: calls.filter((call) => call.depth <= depth).length,
    };
  }
  return levels;
}
