import { formatValue } from '../../trace/format.ts';
import { latestChild, type CallNode } from '../../trace/nodes.ts';
import type { Value } from '../../trace/values.ts';
import type { TotalCall } from './problem.ts';

export type TotalNode = CallNode<TotalCall>;

const LONGEST_VALUE = 12;

export const isList = ({ call }: TotalNode): boolean => typeof call.item !== 'number';

export const shortValue = (value: Value): string => formatValue(value, LONGEST_VALUE);

/** What a call has added up by `step`, in the order of its loop. By default, its result. */
export function totalOf(node: TotalNode, step = node.end): number {
  const { exit, entries } = node.outline;
  if (step >= node.end) return Number(exit?.value);
  const latest = latestChild(node, step);
  const finished = latest ? latest.index + (latest.end <= step ? 1 : 0) : 0;
  return entries
    .slice(0, finished)
    .filter((entry) => entry.type === 'call')
    .reduce((sum, { outline }) => sum + Number(outline.exit?.value), 0);
}
