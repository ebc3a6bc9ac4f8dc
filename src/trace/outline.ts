import type { Anchor, Call, EffectEvent, Exit } from './events.ts';

/**
 * What a call does and how long that takes, without saying when.
 * Equal calls may therefore share one outline.
 */
export interface Outline<C extends Call = Call, Effect = unknown> {
  readonly call: C;
  readonly entries: readonly OutlineEntry<C, Effect>[];
  /** For each entry, how many steps and effects of this call come before it. */
  readonly offsets: readonly Offset[];
  /** Absent when the run ended inside this call. */
  readonly exit?: Exit;
  readonly steps: bigint;
  readonly effects: bigint;
  /** This call and all below it. */
  readonly calls: bigint;
  /** The longest chain of calls from this one down, itself included. */
  readonly height: number;
}

export interface Offset {
  readonly steps: bigint;
  readonly effects: bigint;
}

export type OutlineEntry<C extends Call = Call, Effect = unknown> =
  | EffectEvent<Effect>
  | { readonly type: 'call'; readonly anchor: Anchor; readonly outline: Outline<C, Effect> };

export function outlineOf<C extends Call, Effect>(
  call: C,
  entries: readonly OutlineEntry<C, Effect>[],
  exit?: Exit,
): Outline<C, Effect> {
  let [steps, effects, calls, height] = [1n, 0n, 1n, 1];
  const offsets = entries.map((entry) => {
    const offset = { steps, effects };
    const inner = entry.type === 'call' ? entry.outline : undefined;
    steps += inner?.steps ?? 1n;
    effects += inner?.effects ?? 1n;
    if (inner) [calls, height] = [calls + inner.calls, Math.max(height, inner.height + 1)];
    return offset;
  });
  return { call, entries, offsets, exit, steps: exit ? steps + 1n : steps, effects, calls, height };
}

/** The index of the last entry that begins no later than `count` steps or effects in, or −1. */
export function entryAt({ offsets }: Outline, measure: keyof Offset, count: bigint): number {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((offsets[middle]?.[measure] ?? 0n) <= count) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
