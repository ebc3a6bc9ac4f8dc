import { ENTRY, type Call, type CallEvent, type MoveEvent, type TraceEvent } from './events.ts';

/** What a call may do: make a smaller call, or move a disk. */
export type Action = CallEvent | MoveEvent;

/** The body of one call. It yields its actions in order and depends on its argument alone. */
export type Solver = (call: Call) => Iterable<Action>;

/** Runs a solver lazily, and emits its events. Endless recursion gives an endless stream. */
export function* instrument(solver: Solver, root: Call): Generator<TraceEvent> {
  const enter = (call: Call) => ({ call, body: solver(call)[Symbol.iterator]() });
  const stack = [enter(root)];
  yield { type: 'call', call: root, anchor: ENTRY };

  for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
    const action = frame.body.next();
    if (action.done) {
      stack.pop();
      yield { type: 'return', call: frame.call };
    } else {
      if (action.value.type === 'call') stack.push(enter(action.value.call));
      yield action.value;
    }
  }
}
