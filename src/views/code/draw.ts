import type { CallNode } from '../../trace/nodes.ts';
import { formatArguments } from '../../trace/notation.ts';
import { placeOf, type LineNumbers } from '../frames.ts';
import { flag, setAttribute } from '../join.ts';
import { partOf, type Scene } from '../scene.ts';

const anchoredLines = (listing: Element) => listing.querySelectorAll('[data-anchor]');

export function lineNumbers(listing: Element): LineNumbers {
  return Object.fromEntries(
    Array.from(anchoredLines(listing), (line) => [
      line.getAttribute('data-anchor') ?? '',
      Number(line.getAttribute('data-line')),
    ]),
  );
}

/**
 * Marks the running line and the waiting lines of a listing that was highlighted at build time.
 * Gives the arguments to show with it: those of the call pointed at, or else the running call's.
 */
export function markListing(listing: Element, scene: Scene): string {
  const { stack } = scene.snapshot;
  const running = stack.at(-1);
  const runningAnchor = running && placeOf(scene, running).anchor;
  /** Each call waits at the line that made the next one. The innermost on a line wins. */
  const waiting = new Map<string, CallNode>();
  for (const { anchor, parent } of stack) if (parent) waiting.set(anchor, parent);

  for (const line of anchoredLines(listing)) {
    const anchor = line.getAttribute('data-anchor') ?? '';
    const isRunning = anchor === runningAnchor;
    const call = isRunning ? running : waiting.get(anchor);
    const tone = isRunning && scene.fault ? 'fault' : partOf(scene.run.parts, anchor)?.tone;
    const moving = isRunning && scene.snapshot.event?.type === 'move';
    setAttribute(line, 'data-status', call ? (isRunning ? 'running' : 'waiting') : null);
    setAttribute(line, 'aria-current', isRunning ? 'step' : null);
    setAttribute(line, 'data-tone', tone ?? (moving ? 'middle' : null));
    setAttribute(line, 'data-call', call ? String(call.start) : null);
    setAttribute(line, 'data-pointed', flag(anchor === scene.pointed?.anchor));
  }
  const shown = scene.pointed ?? running;
  return shown ? formatArguments(shown.call) : '';
}
