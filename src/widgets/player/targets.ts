// The views name a node by its first step, in `data-call` and `data-go`.
import { isCall, type CallNode, type TraceNode } from '../../trace/nodes.ts';
import type { HanoiPlayer } from './element.ts';

export const nodeNamedBy = (player: HanoiPlayer, id?: string): TraceNode | undefined =>
  id ? player.cursor.run.trace.eventAt(BigInt(id))?.node : undefined;

export function callNamedBy(player: HanoiPlayer, id?: string): CallNode | undefined {
  const node = nodeNamedBy(player, id);
  return node && isCall(node) ? node : undefined;
}
