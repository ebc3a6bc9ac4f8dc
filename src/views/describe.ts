import { fill } from '../i18n/message.ts';
import { formatCompact } from '../i18n/numbers.ts';
import type { Call } from '../trace/events.ts';
import type { TraceNode } from '../trace/nodes.ts';
import { formatCall } from '../trace/notation.ts';
import { pegName } from '../trace/pegs.ts';
import type { PlayerMessages } from './scene.ts';

type Messages = PlayerMessages['tree'];

/** `7 moves` */
export const countMoves = ({ moves }: TraceNode, messages: Messages): string =>
  fill(messages.moves, { count: moves, moves: formatCompact(moves) });

/** `3 disks from A to B` */
export function describeCall(call: Call, messages: Messages): string {
  if (call.roleless) return formatCall(call);
  return fill(messages.call, { count: call.n, from: pegName(call.from), to: pegName(call.to) });
}
