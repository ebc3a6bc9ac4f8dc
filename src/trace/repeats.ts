import type { Call } from './events.ts';
import type { Outline } from './outline.ts';

/** How many calls with each key are made in all, in order of first appearance. Any size is quick. */
export function countCalls<C extends Call, Key>(
  whole: Outline<C>,
  key: (call: C) => Key,
): Map<Key, bigint> {
  const inner = ({ entries }: Outline<C>) =>
    entries.flatMap((entry) => (entry.type === 'call' ? [entry.outline] : []));
  const times = new Map([[whole, 0n]]);
  for (const outline of times.keys()) for (const each of inner(outline)) times.set(each, 0n);
  times.set(whole, 1n);

  // A caller is taller than its callees, so its own count is complete before it is passed on.
  const counts = new Map(Array.from(times.keys(), ({ call }) => [key(call), 0n]));
  for (const outline of [...times.keys()].sort((a, b) => b.height - a.height)) {
    const count = times.get(outline) ?? 0n;
    counts.set(key(outline.call), (counts.get(key(outline.call)) ?? 0n) + count);
    for (const each of inner(outline)) times.set(each, (times.get(each) ?? 0n) + count);
  }
  return counts;
}
