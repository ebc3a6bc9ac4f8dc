import type { Catalog } from '../i18n/catalog.ts';
import type { Fault } from '../hanoi/run.ts';
import { shutCall, type Cursor } from '../player/cursor.ts';
import type { Anchor } from '../trace/events.ts';
import { bundleJustMoved } from '../trace/folding.ts';
import { isCall, isOpenAt, type CallNode, type TraceNode } from '../trace/nodes.ts';
import type { Snapshot } from '../trace/trace.ts';

export type PlayerMessages = Catalog['player'];

/** All that a view may know. */
export interface Scene extends Cursor {
  readonly snapshot: Snapshot;
  /** The folded call that the latest step crossed. */
  readonly bundle?: CallNode;
  /** The folded call that hides the cursor. */
  readonly shut?: CallNode;
  /** The run's fault, once the cursor has reached it. */
  readonly fault?: Fault;
  /** The call that the reader is pointing at, in any view. */
  readonly pointed?: CallNode;
}

export function sceneOf(cursor: Cursor, pointed?: CallNode): Scene {
  const { run, step, folding } = cursor;
  const snapshot = run.trace.snapshot(step);
  const fault = step === run.trace.steps ? run.fault : undefined;
  const shut = shutCall(cursor);
  const bundle = shut ? undefined : bundleJustMoved(folding, snapshot);
  return { ...cursor, snapshot, bundle, shut, fault, pointed };
}

/** The colour of a step: the first clears the way, the last brings the disks back. */
export type Tone = 'first' | 'middle' | 'last';

/** One of the numbered steps ①②③. */
export interface Part {
  readonly number: number;
  readonly tone: Tone;
}

export function partOf(parts: readonly Anchor[], anchor: Anchor): Part | undefined {
  const prefixOf = (name: Anchor) => name.slice(0, name.indexOf('.') + 1);
  const group = parts.filter((part) => prefixOf(part) === prefixOf(anchor));
  const number = group.indexOf(anchor) + 1;
  if (number === 0) return undefined;
  return { number, tone: number === 1 ? 'first' : number === group.length ? 'last' : 'middle' };
}

/** A move outside the numbered steps, as in a base case, is coloured like any other move. */
export const toneOf = ({ run }: Scene, node: TraceNode): Tone | undefined =>
  partOf(run.parts, node.anchor)?.tone ?? (isCall(node) ? undefined : 'middle');

export type Status = 'future' | 'running' | 'waiting' | 'finished';

/** A move is `running` at its own step, and so is a folded call that is being or was just crossed. */
export function statusOf({ step, snapshot, bundle, shut }: Scene, node: TraceNode): Status {
  if (step < node.start) return 'future';
  if (!isCall(node)) return step === node.start ? 'running' : 'finished';
  if (node.start === (shut ?? bundle ?? snapshot.stack.at(-1))?.start) return 'running';
  return isOpenAt(node, step) ? 'waiting' : 'finished';
}

const DISK_COLOURS = 8;

/** A disk has one colour, and so do the calls of its size. */
export const diskColour = (disk: number): number =>
  ((((disk - 1) % DISK_COLOURS) + DISK_COLOURS) % DISK_COLOURS) + 1;
