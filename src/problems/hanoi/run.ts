import { instrument } from '../../trace/body.ts';
import type { Anchor, Call, TraceEvent } from '../../trace/events.ts';
import { recordTrace } from '../../trace/recorded.ts';
import type { Run } from '../problem.ts';
import type { TowerCall } from './calls.ts';
import { applyMove, type Move } from './pegs.ts';
import { tower } from './positions.ts';
import type { Solver } from './puzzle.ts';
import type { HanoiInput } from './puzzles.ts';
import { findViolation, type Violation } from './rules.ts';

/** What is wrong at the last step of a run. An `other` fault is explained by the run's remarks. */
export type Fault =
  | { readonly kind: 'illegal'; readonly move: Move; readonly violation: Violation }
  | { readonly kind: 'runaway' | 'unsolved' | 'other' };

/** A run whose effects are moves. Only its last move may break a rule. */
export interface TowerRun<C extends Call = TowerCall> extends Run<HanoiInput, C, Move> {
  readonly fault?: Fault;
}

/** How far a stack may outgrow the number of disks before the run counts as endless. */
const SPARE_DEPTH = 8;

/** Runs a solver that may be wrong, as far as its first illegal move or a runaway stack. */
export function attempt(solver: Solver, root: TowerCall, parts: readonly Anchor[]): TowerRun {
  const { n, from, to } = root;
  const input = { puzzle: 'classic', n, from, to } as const;
  const events: TraceEvent<TowerCall, Move>[] = [];
  const finish = (fault?: Fault): TowerRun => ({ input, trace: recordTrace(events), parts, fault });
  let pegs = tower(n, from);
  let depth = 0;

  for (const event of instrument(solver, root)) {
    events.push(event);
    if (event.type === 'effect') {
      const violation = findViolation(pegs, event.effect);
      if (violation) return finish({ kind: 'illegal', move: event.effect, violation });
      pegs = applyMove(pegs, event.effect);
    } else {
      depth += event.type === 'call' ? 1 : -1;
      if (depth > n + SPARE_DEPTH) return finish({ kind: 'runaway' });
    }
  }
  return finish(pegs[to]?.length === n ? undefined : { kind: 'unsolved' });
}
