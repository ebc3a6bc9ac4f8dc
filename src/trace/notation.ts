import type { Call, Move, Peg } from './events.ts';
import { pegName } from './pegs.ts';

/** The characters that a node of the tree has room for. */
export const LONGEST_LABEL = 8;

/** `A→C` */
export const formatRoute = ({ from, to }: Pick<Move, 'from' | 'to'>): string =>
  `${pegName(from)}→${pegName(to)}`;

/** The part that each peg plays in a call, in the order of the listings. */
export function pegRoles({ from, to, via, via2 }: Call): [role: string, peg: Peg][] {
  return Object.entries(via2 === undefined ? { from, to, via } : { from, to, via, via2 });
}

const argumentsOf = (call: Call) =>
  call.written ?? [['n', call.n], ...pegRoles(call).map(([role, peg]) => [role, pegName(peg)])];

/** `hanoi(3, A, C, B)` */
export const formatCall = (call: Call): string =>
  `${call.name}(${argumentsOf(call)
    .map(([, value]) => value)
    .join(', ')})`;

/** `n=3 from=A to=C via=B` */
export const formatArguments = (call: Call): string =>
  argumentsOf(call)
    .map((pair) => pair.join('='))
    .join(' ');
