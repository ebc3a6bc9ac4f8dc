import type { Body } from './body.ts';
import type { Call } from './events.ts';
import { outlineOf, type Outline, type OutlineEntry } from './outline.ts';
import { traceOf, type Trace } from './trace.ts';
import type { Value } from './values.ts';

/**
 * The trace of a body that ends, and does the same whenever `key` is the same. It stores no events:
 * the body runs once for each key, so a run may be of any length.
 */
export function computeTrace<C extends Call, Effect, Result extends Value>(
  body: Body<C, Effect, Result>,
  first: C,
  key: (call: C) => string | number,
): Trace<C, Effect> {
  const outlines = new Map<string | number, Outline<C, Effect>>();

  function outline(call: C): Outline<C, Effect> {
    const known = outlines.get(key(call));
    if (known) return known;

    const entries: OutlineEntry<C, Effect>[] = [];
    const running = body(call);
    let next = running.next();
    while (!next.done) {
      const action = next.value;
      if (action.type === 'effect') {
        entries.push(action);
        next = running.next();
      } else {
        const inner = outline(action.call);
        entries.push({ type: 'call', anchor: action.anchor, outline: inner });
        next = running.next(inner.exit?.value as Result);
      }
    }
    const made = outlineOf(call, entries, next.value ?? {});
    outlines.set(key(call), made);
    return made;
  }

  return traceOf(outline(first));
}
