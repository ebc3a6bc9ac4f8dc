import type { NamedValue, Value } from './values.ts';

/** The name of the line that caused an event. Listings and narration are keyed by it. */
export type Anchor = string;

/** The anchor of a function's first line. The outermost call carries it, having no caller. */
export const ENTRY: Anchor = 'entry';

/** A call as the views show it. A problem extends this with the typed fields that its body reads. */
export interface Call {
  readonly name: string;
  readonly args: readonly NamedValue[];
  /** The anchor of the function's first line, where a listing has several functions. */
  readonly entry?: Anchor;
}

/** How a call ends: the line of its `return`, and the value. Either may be absent. */
export interface Exit<Result extends Value = Value> {
  readonly anchor?: Anchor;
  readonly value?: Result;
}

export interface CallEvent<C extends Call = Call> {
  readonly type: 'call';
  readonly call: C;
  readonly anchor: Anchor;
}

/** Something that the running call does itself, such as printing a line or changing a list. */
export interface EffectEvent<Effect = unknown> {
  readonly type: 'effect';
  readonly effect: Effect;
  readonly anchor: Anchor;
}

interface ReturnEvent<C extends Call> extends Exit {
  readonly type: 'return';
  readonly call: C;
}

export type TraceEvent<C extends Call = Call, Effect = unknown> =
  CallEvent<C> | EffectEvent<Effect> | ReturnEvent<C>;
