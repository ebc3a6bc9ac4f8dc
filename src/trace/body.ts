import {
  ENTRY,
  type Anchor,
  type Call,
  type CallEvent,
  type EffectEvent,
  type Exit,
  type TraceEvent,
} from './events.ts';
import type { Value } from './values.ts';

/** What a call may do: make another call, or have an effect. */
export type Action<C extends Call = Call, Effect = unknown> = CallEvent<C> | EffectEvent<Effect>;

/**
 * A recursive function, written as a generator. It yields each call that it would make, and gets
 * back that call's result:
 *
 *     function* body({ n }) {
 *       if (n <= 1) return result('base', 1n);
 *       const smaller = yield call('smaller', factorial(n - 1));
 *       return result('multiply', BigInt(n) * smaller);
 *     }
 */
export type Body<C extends Call = Call, Effect = unknown, Result extends Value = Value> = (
  current: C,
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a body may return nothing
) => Generator<Action<C, Effect>, Exit<Result> | void, Result>;

export const call = <C extends Call>(anchor: Anchor, callee: C): CallEvent<C> => ({
  type: 'call',
  anchor,
  call: callee,
});

export const effect = <Effect>(anchor: Anchor, what: Effect): EffectEvent<Effect> => ({
  type: 'effect',
  anchor,
  effect: what,
});

export const result = <Result extends Value>(anchor: Anchor, value: Result): Exit<Result> => ({
  anchor,
  value,
});

/** Runs a body lazily, and emits its events. Endless recursion gives an endless stream. */
export function* instrument<C extends Call, Effect, Result extends Value>(
  body: Body<C, Effect, Result>,
  first: C,
): Generator<TraceEvent<C, Effect>> {
  const enter = (callee: C) => ({ call: callee, running: body(callee) });
  const stack = [enter(first)];
  let received: Result | undefined;
  yield call(ENTRY, first);

  for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
    const next = received === undefined ? frame.running.next() : frame.running.next(received);
    received = undefined;
    if (next.done) {
      const exit: Exit<Result> = next.value ?? {};
      received = exit.value;
      stack.pop();
      yield { type: 'return', call: frame.call, ...exit };
    } else {
      if (next.value.type === 'call') stack.push(enter(next.value.call));
      yield next.value;
    }
  }
}
