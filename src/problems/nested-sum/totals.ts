import { formatValue } from '../../trace/format.ts';
import { type CallNode } from '../../trace/nodes.ts';
import { entryAt } from '../../trace/outline.ts';
import type { Value } from '../../trace/values.ts';
import type { TotalCall } from './problem.ts';

export type TotalNode = CallNode<TotalCall>;

const LONGEST_VALUE = 12;

export const isList = ({ call }: TotalNode): boolean => typeof call.item !== 'number';

export const shortValue = (value: Value): string => formatValue(value, LONGEST_VALUE);

/** What a call has added up by `step`, in the order of its loop. By default, its result. */
export function totalOf({ outline, start, end }: TotalNode, step = end): number {
  if (step >= end) return Number(outline.exit?.value);
  // Every item is finished that comes before the one which the next step belongs to.
  const finished = step === end - 1n ? Infinity : entryAt(outline, 'steps', step + 1n - start);
  return outline.entries
    .slice(0, Math.max(finished, 0))
    .reduce(
      (sum, entry) => sum + (entry.type === 'call' ? Number(entry.outline.exit?.value) : 0),
      0,
    );
}
