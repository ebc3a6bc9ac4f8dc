import type { Anchor, Call, MoveEvent } from './events.ts';

/**
 * What a call does and how long that takes, without saying when.
 * Equal calls may therefore share one outline.
 */
export interface Outline {
  readonly call: Call;
  readonly entries: readonly OutlineEntry[];
  /** False when the run ended inside this call. */
  readonly returns: boolean;
  readonly steps: bigint;
  readonly moves: bigint;
  /** This call and all below it. */
  readonly calls: bigint;
  /** The longest chain of calls from this one down, itself included. */
  readonly height: number;
}

export type OutlineEntry =
  MoveEvent | { readonly type: 'call'; readonly anchor: Anchor; readonly outline: Outline };

export function outlineOf(call: Call, entries: readonly OutlineEntry[], returns = true): Outline {
  const size = { steps: returns ? 2n : 1n, moves: 0n, calls: 1n, height: 1 };
  for (const entry of entries) {
    if (entry.type === 'move') {
      size.steps += 1n;
      size.moves += 1n;
    } else {
      size.steps += entry.outline.steps;
      size.moves += entry.outline.moves;
      size.calls += entry.outline.calls;
      size.height = Math.max(size.height, entry.outline.height + 1);
    }
  }
  return { call, entries, returns, ...size };
}
