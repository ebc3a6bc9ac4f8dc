import { instrument, type Body } from '../trace/body.ts';
import { computeTrace } from '../trace/computed.ts';
import type { Anchor, Call } from '../trace/events.ts';
import { recordTrace } from '../trace/recorded.ts';
import type { Trace } from '../trace/trace.ts';
import type { Value } from '../trace/values.ts';
import type { Params } from './params.ts';

/** The problem of an address that names none. */
export const DEFAULT_PROBLEM = 'hanoi';

/** A function, and the call that sets it going. */
interface Recursion<C extends Call = Call, Effect = unknown, Result extends Value = Value> {
  readonly first: C;
  body(current: C): ReturnType<Body<C, Effect, Result>>;
  /**
   * Calls with equal keys must do exactly the same. They then share an outline, and a run may be of
   * any length. Without a key the run is recorded, so its parameters must keep it short.
   */
  key?(call: C): string | number;
}

/** One program of a problem. */
export interface Program {
  /** Its folder in `content/listings/`. */
  readonly listing: string;
  /** The anchors of its numbered steps ①②③, in order. */
  readonly parts: readonly Anchor[];
}

/** A recursion that the player can play, without its looks: those are its `ProblemView`. */
export interface Problem<
  Input = unknown,
  C extends Call = Call,
  Effect = unknown,
  Result extends Value = Value,
> {
  /** Its folder here and in `content/problems/`, and the value of `problem` in an address. */
  readonly name: string;
  /** Its place in the explorer's list, lowest first. */
  readonly order: number;
  readonly params: Params<Input>;
  /** Every program that `programFor` may give. */
  readonly programs: readonly [Program, ...Program[]];
  /** Without this, every input runs the first program. */
  programFor?(input: Input): Program;
  /** Called afresh for each run, so state that its calls share, such as a memo, belongs inside. */
  recursion(input: Input): Recursion<C, Effect, Result>;
}

/** A short heading, and one sentence. */
export interface Explanation {
  readonly title: string;
  readonly sentence: string;
}

/** What a player plays. */
export interface Run<Input = unknown, C extends Call = Call, Effect = unknown> {
  readonly input: Input;
  readonly trace: Trace<C, Effect>;
  /** The anchors of the numbered steps ①②③, in order. */
  readonly parts: readonly Anchor[];
  /** What is wrong at the last step. */
  readonly fault?: { readonly kind: string };
  /** Warnings to give at some steps, in place of what would be said there. */
  readonly remarks?: ReadonlyMap<bigint, Explanation>;
}

export const programOf = <Input>(problem: Problem<Input>, input: Input): Program =>
  problem.programFor?.(input) ?? problem.programs[0];

export function runProblem<Input, C extends Call, Effect, Result extends Value>(
  problem: Problem<Input, C, Effect, Result>,
  input: Input,
): Run<Input, C, Effect> {
  const recursion = problem.recursion(input);
  const [body, key] = [recursion.body.bind(recursion), recursion.key?.bind(recursion)];
  const trace = key
    ? computeTrace(body, recursion.first, key)
    : recordTrace(instrument(body, recursion.first));
  return { input, trace, parts: programOf(problem, input).parts };
}
