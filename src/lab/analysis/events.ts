// Turns a plan into the events that the player plays.
import { thirdPeg } from '../../hanoi/puzzle.ts';
import type { Report } from '../../check/report.ts';
import { ENTRY, type Anchor, type Call, type TraceEvent } from '../../trace/events.ts';
import type { Frame } from '../recording.ts';
import { Anchors } from './anchors.ts';
import { isPlanCall, type PlanCall, type PlanNode } from './plan.ts';

interface Ending {
  /** The calls that never returned. */
  readonly open: readonly Frame[];
  /** Nothing is played after this call has begun. */
  readonly last?: Frame;
}

/** What the top level of a script is called. */
const TOP_NAME = 'program';

export function eventsOf(
  root: PlanCall,
  report: Report,
  { open, last }: Ending,
  brief: (frame: Frame) => string | undefined,
) {
  const events: TraceEvent[] = [];
  const anchors = new Anchors();
  /** The step of each node's first event, and of each call's return. */
  const [starts, ends] = [new Map<PlanNode, number>(), new Map<PlanNode, number>()];
  const tower = report.towers[report.focus];
  const { first = 0, legal = 0, length = 0, fault } = tower ?? {};

  function callOf({ frame, task }: PlanCall, aside?: number): Call {
    const common = {
      name: frame.name || TOP_NAME,
      written: frame.args.map(({ name, text }) => [name, text] as const),
      entry: anchors.ofLine(frame.definedAt || 1),
      returned: frame.result,
    };
    const { n = NaN, from, to } = task ?? {};
    if (!Number.isInteger(n) || from === undefined || to === undefined) {
      return { ...common, n: 0, from: 0, to: 2, via: 1, roleless: true, brief: brief(frame) };
    }
    const via = task?.via ?? (from === to ? from : thirdPeg(from, to));
    return { ...common, n, from, to, via, aside };
  }

  /** Gives false once the run has ended. */
  function play(node: PlanNode, anchor: Anchor, caller?: PlanCall): boolean {
    if (!isPlanCall(node)) {
      const { index, from, to } = node;
      if (index < first || index >= first + length) return true;
      const isLegal = index < first + legal;
      const attempt = fault?.kind === 'illegal' ? fault.attempt : undefined;
      const move = isLegal ? { disk: report.moves.disk[index] ?? 0, from, to } : attempt;
      if (move) events.push({ type: 'move', move, anchor });
      starts.set(node, events.length);
      return isLegal;
    }
    // A call for one disk that stands in for the middle move carries its caller's largest.
    const isMiddle = anchor === 'largest' && node.task?.n === 1;
    const call = callOf(node, isMiddle ? (caller?.task?.n ?? 1) - 1 : undefined);
    starts.set(node, events.push({ type: 'call', call, anchor }));
    if (node.frame === last) return false;
    const goesOn = node.children.every((child) => play(child, anchors.of(node, child), node));
    if (!goesOn || open.includes(node.frame)) return false;
    ends.set(node, events.push({ type: 'return', call }));
    return true;
  }

  play(root, ENTRY);
  return { events, anchors: anchors.lines, starts, ends };
}
