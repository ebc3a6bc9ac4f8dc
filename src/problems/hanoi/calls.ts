import type { Call } from '../../trace/events.ts';
import type { CallNode, EffectNode } from '../../trace/nodes.ts';
import type { Trace } from '../../trace/trace.ts';
import { literal } from '../../trace/values.ts';
import { pegName, type Move, type Peg, type Route } from './pegs.ts';

/** Carry `n` disks from one peg to another, by way of a third. */
interface Journey extends Route {
  readonly n: number;
  readonly via: Peg;
  /** The second spare peg, on a board of four. */
  readonly via2?: Peg;
}

export interface TowerCall extends Call, Journey {
  /** How many smaller disks stand aside: the call's disks are `aside + 1` to `aside + n`. */
  readonly aside?: number;
}

export type TowerNode = CallNode<TowerCall, Move>;
export type MoveNode = EffectNode<TowerCall, Move>;
export type TowerTrace = Trace<TowerCall, Move>;

/** The part that each peg plays in a call, in the order of the listings. */
export function pegRoles({ from, to, via, via2 }: Journey): [role: string, peg: Peg][] {
  return Object.entries(via2 === undefined ? { from, to, via } : { from, to, via, via2 });
}

const PEG_VALUES = [0, 1, 2, 3].map((peg) => literal(pegName(peg)));

export function towerCall(
  name: string,
  n: number,
  from: Peg,
  to: Peg,
  via: Peg,
  via2?: Peg,
): TowerCall {
  const peg = (role: string, index: Peg) => [role, PEG_VALUES[index] ?? null] as const;
  const args = [['n', n] as const, peg('from', from), peg('to', to), peg('via', via)];
  if (via2 !== undefined) args.push(peg('via2', via2));
  return { name, args, n, from, to, via, via2 };
}

/** A learner's program also has calls that carry no tower, as `main` does not. */
export const isTowerCall = (call: Call): call is TowerCall => 'via' in call;

export const smallestDisk = (call: TowerCall): number => (call.aside ?? 0) + 1;
export const largestDisk = (call: TowerCall): number => (call.aside ?? 0) + call.n;
export const ownsDisk = (call: TowerCall, disk: number): boolean =>
  disk >= smallestDisk(call) && disk <= largestDisk(call);

/** Calls with the same key make the same moves. */
export const callKey = ({ name, n, aside, from, to, via, via2 }: TowerCall): string =>
  [name, n, aside, from, to, via, via2].join();
