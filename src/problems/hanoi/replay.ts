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

/** Where each disk is after so many legal moves. */
const latest = new WeakMap<object, { moves: bigint; pegOfDisk: Peg[]; pegs: Pegs }>();

function legalPegs({ input, trace }: TowerRun<Call>, moves: bigint): Pegs {
  const known = latest.get(trace);
  if (known?.moves === moves) return known.pegs;

  // One move on or back needs no search, however many moves a single call makes.
  const isForward = known?.moves === moves - 1n;
  const isNear = isForward || known?.moves === moves + 1n;
  const move = isNear ? trace.effectAt(isForward ? moves : moves + 1n)?.effect : undefined;
  const pegOfDisk = known && move ? known.pegOfDisk : Array<Peg>(input.n).fill(input.from);
  if (move) pegOfDisk[move.disk - 1] = isForward ? move.to : move.from;
  else landMoves(trace.root.outline, moves, pegOfDisk);
  const pegCount = 1 + Math.max(...puzzles[input.puzzle].routes.map(({ to }) => to));
  const pegs = stackDisks(pegOfDisk, pegCount);
  latest.set(trace, { moves, pegOfDisk, pegs });
  return pegs;
}

/** The position after so many moves. An illegal last move may put a disk on a smaller one. */
export function pegsAfter(run: TowerRun<Call>, moves: bigint): Pegs {
  const { trace, fault } = run;
  const mayBeIllegal = fault?.kind === 'illegal' && moves === trace.effects;
  const illegal = mayBeIllegal ? trace.effectAt(moves)?.effect : undefined;
  return illegal ? applyMove(legalPegs(run, moves - 1n), illegal) : legalPegs(run, moves);
}
