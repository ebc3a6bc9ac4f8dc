// Questions about a moment in the classic solver's run. Each wrong guess is what a reader with one
// particular misconception would expect, and is named after it.
import type { Anchor } from '../../trace/events.ts';
import type { TowerCall, TowerNode, TowerTrace } from './calls.ts';
import type { Move } from './pegs.ts';
import type { PlacedEvent } from '../../trace/trace.ts';
import { hanoi } from './classic.ts';
import { evaluate, rightArguments, type CallLine } from './filling.ts';

export const ASKS = ['event', 'arguments', 'resume'] as const;
export type Ask = (typeof ASKS)[number];

export type Guess =
  | { readonly type: 'call'; readonly call: TowerCall }
  | { readonly type: 'move'; readonly move: Move }
  | { readonly type: 'return' | 'ends' | 'callerReturns' }
  | { readonly type: 'resume'; readonly call: TowerCall; readonly anchor: Anchor };

type Misconception =
  | 'moveFirst'
  | 'skipsMove'
  | 'returnsEarly'
  | 'pastBaseCase'
  | 'toSpare'
  | 'sharedVariables'
  | 'loops'
  | 'endsAtOnce'
  | 'sameRoles'
  | 'sameSize'
  | 'otherLine'
  | 'fixedRoles'
  | 'restarts'
  | 'neverResumes'
  | 'wrongLine'
  | 'skipsCaller';

/** A guess with no misconception behind it is the right one. */
type Choice = readonly [guess: Guess, misconception?: Misconception];

export interface Prediction {
  readonly ask: Ask;
  readonly running: TowerNode;
  readonly latest: PlacedEvent<TowerCall, Move>;
  readonly coming: PlacedEvent<TowerCall, Move>;
  readonly choices: readonly Choice[];
}

export const MOST_CHOICES = 4;

type Moment = Omit<Prediction, 'ask' | 'choices'>;

const callFor = (n: number, { from, to, via }: TowerCall): Guess => ({
  type: 'call',
  call: hanoi(n, from, to, via),
});
const callAt = (line: CallLine, caller: TowerCall, n = caller.n - 1): Guess =>
  callFor(n, evaluate(rightArguments(line), caller));
const moveOf = ({ n, from, to }: TowerCall): Guess => ({
  type: 'move',
  move: { disk: n, from, to },
});

function eventChoices({ running, latest, coming }: Moment): Choice[] {
  const { call } = running;
  const [clear, restack] = [callAt('clear', call), callAt('restack', call)];
  const early: Choice = [{ type: 'return' }, 'returnsEarly'];
  const ends: Choice = [{ type: 'ends' }, 'endsAtOnce'];
  if (coming.type === 'return') {
    const again = call.n === 1 ? 'pastBaseCase' : 'loops';
    return [[{ type: 'return' }], ends, [clear, again], [moveOf(call), 'loops']];
  }
  if (coming.node.anchor === 'clear') {
    return [[clear], [moveOf(call), 'moveFirst'], [restack, 'otherLine'], early];
  }
  if (coming.node.anchor === 'restack') return [[restack], [clear, 'loops'], early, ends];
  if (latest.type === 'return') {
    const shared = moveOf(latest.node.call);
    return [[moveOf(call)], [shared, 'sharedVariables'], [restack, 'skipsMove'], early];
  }
  const spare = moveOf({ ...call, to: call.via });
  return [[moveOf(call)], [clear, 'pastBaseCase'], [spare, 'toSpare'], early];
}

function argumentChoices({ running: { call }, coming }: Moment, first: TowerCall): Choice[] {
  if (coming.type !== 'call') return [];
  const line = coming.node.anchor as CallLine;
  return [
    [{ type: 'call', call: coming.node.call }],
    [callAt(line, first, call.n - 1), 'fixedRoles'],
    [callFor(call.n - 1, call), 'sameRoles'],
    [callAt(line, call, call.n), 'sameSize'],
    [callAt(line === 'clear' ? 'restack' : 'clear', call), 'otherLine'],
  ];
}

function resumeChoices({ running: { parent, anchor }, coming }: Moment): Choice[] {
  if (coming.type !== 'return' || !parent) return [];
  const at = ({ call }: TowerNode, line: Anchor): Guess => ({ type: 'resume', call, anchor: line });
  const [next, returns] = [at(parent, 'largest'), { type: 'callerReturns' } as const];
  const near: Choice[] =
    anchor === 'clear' ? [[next], [returns, 'neverResumes']] : [[returns], [next, 'wrongLine']];
  const last: Choice =
    anchor === 'clear' && parent.parent
      ? [at(parent.parent, 'largest'), 'skipsCaller']
      : [at(parent, 'entry'), 'restarts'];
  // When the first call returns, the program does end.
  const ends: Choice[] =
    parent.parent || anchor === 'clear' ? [[{ type: 'ends' }, 'endsAtOnce']] : [];
  return [...near, last, ...ends];
}

/** The question about what follows `step`, or nothing if it cannot be asked there. */
export function predictionAt(trace: TowerTrace, step: bigint, ask: Ask): Prediction | undefined {
  if (step < 1n || step >= trace.steps - 1n) return undefined;
  const { stack, event: latest } = trace.snapshot(step);
  const [running, coming] = [stack.at(-1), trace.eventAt(step + 1n)];
  if (!running || !latest || !coming) return undefined;

  const choose = { event: eventChoices, arguments: argumentChoices, resume: resumeChoices }[ask];
  const all = choose({ running, latest, coming }, trace.root.call);
  const keys = all.map(([guess]) => JSON.stringify(guess));
  const distinct = all.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
  const kept = distinct.slice(0, MOST_CHOICES);
  if (kept.length === 0) return undefined;
  // Turned by the position, so that the right choice has no place of its own.
  const turn = (Number(step) + running.call.from + running.depth * running.call.to) % kept.length;
  return { ask, running, latest, coming, choices: [...kept.slice(turn), ...kept.slice(0, turn)] };
}
