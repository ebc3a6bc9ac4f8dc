import { partOf } from '../../problems/parts.ts';
import { formatArguments, formatValue } from '../../trace/format.ts';
import type { CallNode } from '../../trace/nodes.ts';
import { placeOf, type LineNumbers } from '../frames.ts';
import { patch } from '../patch.ts';
import type { Scene } from '../scene.ts';

const LONGEST_ARGUMENT = 20;
const LONGEST_RESULT = 12;

/** A listing that was highlighted at build time, with its anchored lines found. */
export interface Listing {
  readonly lines: readonly (readonly [anchor: string, element: Element])[];
  readonly numbers: LineNumbers;
}

export function indexListing(element: Element): Listing {
  const lines = Array.from(
    element.querySelectorAll('[data-anchor]'),
    (line) => [line.getAttribute('data-anchor') ?? '', line] as const,
  );
  const numbers = lines.map(
    ([anchor, line]) => [anchor, Number(line.getAttribute('data-line'))] as const,
  );
  return { lines, numbers: Object.fromEntries(numbers) };
}

/**
 * Marks the running line and the waiting lines.
 * Gives the arguments to show with it: those of the call pointed at, or else the running call's.
 */
export function markListing(listing: Listing, scene: Scene): string {
  const { stack } = scene.snapshot;
  const running = stack.at(-1);
  const runningAnchor = running && placeOf(scene, running).anchor;
  const { event } = scene.snapshot;
  /** The line of the `return` that has just run. */
  const exit = event?.type === 'return' && !scene.crossed ? event.node.outline.exit : undefined;
  /** Each call waits at the line that made the next one. The innermost on a line wins. */
  const waiting = new Map<string, CallNode>();
  for (const { anchor, parent } of stack) if (parent) waiting.set(anchor, parent);

  for (const [anchor, line] of listing.lines) {
    const isRunning = anchor === runningAnchor;
    const call = isRunning ? running : waiting.get(anchor);
    const tone = isRunning && scene.fault ? 'fault' : partOf(scene.run.parts, anchor)?.tone;
    const acting = isRunning && event?.type === 'effect';
    const returned = anchor === exit?.anchor;
    patch(line, {
      'data-status': call && (isRunning ? 'running' : 'waiting'),
      'aria-current': isRunning && 'step',
      'data-tone': tone ?? (acting && 'middle'),
      'data-returned':
        returned && `↑ ${exit.value === undefined ? '' : formatValue(exit.value, LONGEST_RESULT)}`,
      'data-call': call?.start,
      'data-pointed': anchor === scene.pointed?.anchor,
    });
  }
  const shown = scene.pointed ?? running;
  return shown ? formatArguments(shown.call, LONGEST_ARGUMENT) : '';
}
