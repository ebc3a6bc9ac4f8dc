import type { Call, Move, Peg } from './events.ts';
import { pegName } from './pegs.ts';

/** `A→C` */
export const formatRoute = ({ from, to }: Pick<Move, 'from' | 'to'>): string =>
  `${pegName(from)}→${pegName(to)}`;

/** The part that each peg plays in a call, in the order of the listings. */
export function pegRoles({ from, to, via, via2 }: Call): [role: string, peg: Peg][] {
  return Object.entries(via2 === undefined ? { from, to, via } : { from, to, via, via2 });
}

/** `hanoi(3, A, C, B)` */
export function formatCall(call: Call): string {
  const pegs = pegRoles(call).map(([, peg]) => pegName(peg));
  return `${call.name}(${call.n}, ${pegs.join(', ')})`;
}

/** `n=3 from=A to=C via=B` */
export function formatArguments(call: Call): string {
  const pegs = pegRoles(call).map(([role, peg]) => `${role}=${pegName(peg)}`);
  return `n=${call.n} ${pegs.join(' ')}`;
}
