// The position at any move of a run, found without making the moves before it.
import type { Call } from '../../trace/events.ts';
import type { Outline, OutlineEntry } from '../../trace/outline.ts';
import { applyMove, stackDisks, type Move, type Peg, type Pegs } from './pegs.ts';
import { puzzles } from './puzzles.ts';
import type { TowerRun } from './run.ts';

/** Where a call leaves each disk that it touches, indexed by disk − 1. */
const landings = new WeakMap<Outline, Peg[]>();

function land(entry: OutlineEntry<Call, Move>, pegOfDisk: Peg[]): void {
  if (entry.type === 'effect') {
    pegOfDisk[entry.effect.disk - 1] = entry.effect.to;
    return;
  }
  let landing = landings.get(entry.outline);
  if (!landing) {
    landings.set(entry.outline, (landing = []));
    for (const inner of entry.outline.entries) land(inner, landing);
  }
  landing.forEach((peg, index) => (pegOfDisk[index] = peg));
}

/** Lands the first `moves` moves of a call, skipping over whole sub-calls. */
function landMoves({ entries }: Outline<Call, Move>, moves: bigint, pegOfDisk: Peg[]): void {
  let left = moves;
  for (const entry of entries) {
    if (left === 0n) return;
    if (entry.type === 'call' && entry.outline.effects > left) {
      landMoves(entry.outline, left, pegOfDisk);
      return;
    }
    land(entry, pegOfDisk);
    left -= entry.type === 'call' ? entry.outline.effects : 1n;
  }
}

const latest = new WeakMap<object, { moves: bigint; pegs: Pegs }>();

/** The position after so many moves. An illegal last move may put a disk on a smaller one. */
export function pegsAfter({ input, trace, fault }: TowerRun<Call>, moves: bigint): Pegs {
  const known = latest.get(trace);
  if (known?.moves === moves) return known.pegs;

  const mayBeIllegal = fault?.kind === 'illegal' && moves === trace.effects;
  const illegal = mayBeIllegal ? trace.effectAt(moves)?.effect : undefined;
  const pegOfDisk = Array<Peg>(input.n).fill(input.from);
  landMoves(trace.root.outline, illegal ? moves - 1n : moves, pegOfDisk);
  const pegCount = 1 + Math.max(...puzzles[input.puzzle].routes.map(({ to }) => to));
  const legal = stackDisks(pegOfDisk, pegCount);
  const pegs = illegal ? applyMove(legal, illegal) : legal;
  latest.set(trace, { moves, pegs });
  return pegs;
}
