import type { Call, CallEvent, Exit, TraceEvent } from './events.ts';
import { outlineOf, type Outline, type OutlineEntry } from './outline.ts';
import { traceOf, type Trace } from './trace.ts';

/**
 * The trace of a finite list of events, which may stop short of its last return.
 * The list must open with a call. Anything after that call's return is ignored.
 */
export function recordTrace<C extends Call, Effect>(
  events: Iterable<TraceEvent<C, Effect>>,
): Trace<C, Effect> {
  const open: (CallEvent<C> & { entries: OutlineEntry<C, Effect>[] })[] = [];
  let whole: Outline<C, Effect> | undefined;

  function close(exit?: Exit): void {
    const frame = open.pop();
    if (!frame) return;
    const outline = outlineOf(frame.call, frame.entries, exit);
    const caller = open.at(-1);
    if (caller) caller.entries.push({ type: 'call', anchor: frame.anchor, outline });
    else whole = outline;
  }

  for (const event of events) {
    if (event.type === 'call') open.push({ ...event, entries: [] });
    else if (event.type === 'return') close({ anchor: event.anchor, value: event.value });
    else open.at(-1)?.entries.push(event);
    if (open.length === 0) break;
  }
  while (open.length > 0) close();
  if (!whole) throw new TypeError('A trace must open with a call event');
  return traceOf(whole);
}
