import type { CallEvent, Move, TraceEvent } from './events.ts';
import { outlineOf, type Outline, type OutlineEntry } from './outline.ts';
import { applyMove, type Pegs } from './pegs.ts';
import { traceOf, type Trace } from './trace.ts';

/** A position is kept this often, so a seek replays at most this many moves. */
const MOVES_PER_CHECKPOINT = 64;

/**
 * The trace of a finite list of events, which may break the rules or stop short.
 * The list must open with a call. Anything after that call's return is ignored.
 */
export function recordTrace(events: Iterable<TraceEvent>, start: Pegs): Trace {
  const open: (CallEvent & { entries: OutlineEntry[] })[] = [];
  const moves: Move[] = [];
  const checkpoints = [start];
  let pegs = start;
  let whole: Outline | undefined;

  function close(returns: boolean): void {
    const frame = open.pop();
    if (!frame) return;
    const outline = outlineOf(frame.call, frame.entries, returns);
    const caller = open.at(-1);
    if (caller) caller.entries.push({ type: 'call', anchor: frame.anchor, outline });
    else whole = outline;
  }

  for (const event of events) {
    if (event.type === 'call') open.push({ ...event, entries: [] });
    else if (event.type === 'return') close(true);
    else {
      open.at(-1)?.entries.push(event);
      pegs = applyMove(pegs, event.move);
      if (moves.push(event.move) % MOVES_PER_CHECKPOINT === 0) checkpoints.push(pegs);
    }
    if (open.length === 0) break;
  }
  while (open.length > 0) close(false);
  if (!whole) throw new TypeError('A trace must open with a call event');

  return traceOf(whole, (count) => {
    const checkpoint = Math.floor(Number(count) / MOVES_PER_CHECKPOINT);
    return moves
      .slice(checkpoint * MOVES_PER_CHECKPOINT, Number(count))
      .reduce(applyMove, checkpoints[checkpoint] ?? start);
  });
}
