import { largestDisk, type Call, type Peg } from './events.ts';
import { outlineOf, type Outline, type OutlineEntry } from './outline.ts';
import { pegCountOf, stackDisks } from './pegs.ts';
import type { Solver } from './solver.ts';
import { traceOf, type Trace } from './trace.ts';

/**
 * The trace of a solver that ends and keeps to the rules. It stores no events: the solver's body
 * runs once for each distinct call, and a seek skips whole sub-calls by their sizes.
 */
export function computeTrace(solver: Solver, root: Call): Trace {
  const outlines = new Map<string, Outline>();
  /** Where a call leaves each disk that it touches, indexed by disk - 1. */
  const landings = new Map<Outline, Peg[]>();

  function land(entry: OutlineEntry, pegOfDisk: Peg[]): void {
    if (entry.type === 'move') pegOfDisk[entry.move.disk - 1] = entry.move.to;
    else landings.get(entry.outline)?.forEach((peg, index) => (pegOfDisk[index] = peg));
  }

  function outline(call: Call): Outline {
    const key = [call.name, call.n, call.aside, call.from, call.to, call.via, call.via2].join();
    const known = outlines.get(key);
    if (known) return known;

    const entries = Array.from(solver(call), (action): OutlineEntry => {
      if (action.type === 'move') return action;
      return { type: 'call', anchor: action.anchor, outline: outline(action.call) };
    });
    const result = outlineOf(call, entries);
    const landing: Peg[] = [];
    for (const entry of entries) land(entry, landing);
    outlines.set(key, result);
    landings.set(result, landing);
    return result;
  }

  /** Lands the first `moves` moves of a call. */
  function landMoves({ entries }: Outline, moves: bigint, pegOfDisk: Peg[]): void {
    let left = moves;
    for (const entry of entries) {
      if (left === 0n) return;
      if (entry.type === 'call' && entry.outline.moves > left) {
        landMoves(entry.outline, left, pegOfDisk);
        return;
      }
      land(entry, pegOfDisk);
      left -= entry.type === 'call' ? entry.outline.moves : 1n;
    }
  }

  const whole = outline(root);
  return traceOf(whole, (moves) => {
    const pegOfDisk = Array<Peg>(largestDisk(root)).fill(root.from);
    landMoves(whole, moves, pegOfDisk);
    return stackDisks(pegOfDisk, pegCountOf(root));
  });
}
