import { fill } from '../i18n/message.ts';
import { formatCompact } from '../i18n/numbers.ts';
import type { Call, Move } from '../trace/events.ts';
import type { TraceNode } from '../trace/nodes.ts';
import { formatCall } from '../trace/notation.ts';
import { pegName } from '../trace/pegs.ts';
import type { PlayerMessages } from './scene.ts';

type Messages = PlayerMessages['tree'];

/** `7 moves` */
export const countMoves = ({ moves }: TraceNode, messages: Messages): string =>
  fill(messages.moves, { count: moves, moves: formatCompact(moves) });

/** `3 disks from A to B` */
export function describeCall(call: Call, messages: Pick<Messages, 'call'>): string {
  if (call.roleless) return formatCall(call);
  return fill(messages.call, { count: call.n, from: pegName(call.from), to: pegName(call.to) });
}

/** `Move 4: disk 3 from A to C` */
export const describeMove = (
  { disk, from, to }: Move,
  number: string,
  messages: PlayerMessages['moves'],
): string => fill(messages.move, { number, disk, from: pegName(from), to: pegName(to) });
