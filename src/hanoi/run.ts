import type { Anchor, Call, Move, TraceEvent } from '../trace/events.ts';
import { applyMove, towerFor } from '../trace/pegs.ts';
import { recordTrace } from '../trace/recorded.ts';
import { instrument, type Solver } from '../trace/solver.ts';
import type { Trace } from '../trace/trace.ts';
import { findViolation, type Violation } from './rules.ts';

/** What is wrong at the last step of a run. */
export type Fault =
  | { readonly kind: 'illegal'; readonly move: Move; readonly violation: Violation }
  | { readonly kind: 'runaway' | 'unsolved' }
  /** Any other ending, already put in the reader's language. */
  | { readonly kind: 'told'; readonly title: string; readonly sentence: string };

/** What a player plays. */
export interface Run {
  readonly trace: Trace;
  /** The anchors of the numbered steps ①②③, in order. */
  readonly parts: readonly Anchor[];
  readonly fault?: Fault;
  /** A warning to give at one step, in place of what would be said there. */
  readonly remark?: { readonly step: bigint; readonly title: string; readonly sentence: string };
}

/** How far a stack may outgrow the number of disks before the run counts as endless. */
const SPARE_DEPTH = 8;

/** Runs a solver that may be wrong, as far as its first illegal move or a runaway stack. */
export function attempt(solver: Solver, root: Call, parts: readonly Anchor[]): Run {
  const start = towerFor(root);
  const events: TraceEvent[] = [];
  const finish = (fault?: Fault): Run => ({ trace: recordTrace(events, start), parts, fault });
  let pegs = start;
  let depth = 0;

  for (const event of instrument(solver, root)) {
    events.push(event);
    if (event.type === 'move') {
      const violation = findViolation(pegs, event.move);
      if (violation) return finish({ kind: 'illegal', move: event.move, violation });
      pegs = applyMove(pegs, event.move);
    } else {
      depth += event.type === 'call' ? 1 : -1;
      if (depth > root.n + SPARE_DEPTH) return finish({ kind: 'runaway' });
    }
  }
  return finish(pegs[root.to]?.length === root.n ? undefined : { kind: 'unsolved' });
}
