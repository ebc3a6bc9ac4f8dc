import { formatValue } from '../../trace/format.ts';
import { childrenOf, isCall, type CallNode } from '../../trace/nodes.ts';
import type { Value } from '../../trace/values.ts';
import type { TotalCall } from './problem.ts';

export type TotalNode = CallNode<TotalCall>;

const LONGEST_VALUE = 12;

export const isList = ({ call }: TotalNode): boolean => typeof call.item !== 'number';

export const shortValue = (value: Value): string => formatValue(value, LONGEST_VALUE);

/** What a call has added up by `step`, in the order of its loop. By default, its result. */
export function totalOf(node: TotalNode, step = node.end): number {
  if (step >= node.end) return Number(node.outline.exit?.value);
  const finished = childrenOf(node).filter(({ end }) => end <= step);
  return finished.filter(isCall).reduce((sum, child) => sum + totalOf(child), 0);
}
