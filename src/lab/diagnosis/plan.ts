// The run as the lessons would draw it: calls and moves, without the helpers in between.
import type { Report } from '../../problems/hanoi/check/report.ts';
import type { Peg } from '../../problems/hanoi/pegs.ts';
import { isRecordedCall, type RecordedCall } from '../record/recording.ts';
import { numberAt } from '../analysis/recursion.ts';
import { valueAt, type Roles } from './roles.ts';
import type { Placement } from './placement.ts';

/** What a call of the solver was asked to do. A value that names no peg leaves a gap. */
export interface AskedTower {
  readonly n: number;
  readonly from?: Peg;
  readonly to?: Peg;
  readonly via?: Peg;
}

export interface PlanCall {
  readonly type: 'call';
  readonly frame: RecordedCall;
  readonly line: number;
  readonly task?: AskedTower;
  readonly children: readonly PlanNode[];
}

interface PlanMove {
  readonly type: 'move';
  /** Its place in the report's list. */
  readonly index: number;
  readonly line: number;
  readonly from: Peg;
  readonly to: Peg;
}

export type PlanNode = PlanCall | PlanMove;

export const isPlanCall = (node: PlanNode): node is PlanCall => node.type === 'call';

export const movesIn = (node: PlanNode): PlanMove[] =>
  isPlanCall(node) ? node.children.flatMap(movesIn) : [node];

/** The outermost calls of the solver. */
export const solverCallsIn = (call: PlanCall): PlanCall[] =>
  call.task ? [call] : call.children.filter(isPlanCall).flatMap(solverCallsIn);

function taskReader({ calls, size, from, to, via, pegs, placement }: Roles, disks = 0) {
  const [root] = calls.outermost;
  const first = root ? numberAt(root, size.index) : 0;
  // Some programs number their disks from 0, and pass the largest's number.
  const movesAtZero = placement.some(({ owner }) => owner && numberAt(owner, size.index) === 0);
  const shift = movesAtZero && disks === first + 1 ? 1 : 0;
  return (frame: RecordedCall): AskedTower | undefined => {
    if (frame.name !== calls.name) return undefined;
    const value = numberAt(frame, size.index);
    const peg = (index?: number) =>
      index === undefined ? undefined : pegs.get(valueAt(frame, index));
    return {
      n: size.rising ? disks - (value - first) : value + shift,
      from: peg(from),
      to: peg(to),
      via: peg(via),
    };
  };
}

/** `open` are the calls in which the run ended. They are kept, helpers or not. */
export function planOf(
  top: RecordedCall,
  report: Report,
  placement: Placement,
  open: readonly RecordedCall[],
  roles?: Roles,
): PlanCall {
  const placed = Map.groupBy(
    placement.map((position, move) => ({ ...position, move })),
    ({ frame }) => frame,
  );
  const taskOf = roles && taskReader(roles, report.disks);
  const { from, to } = report.moves;

  function visit(frame: RecordedCall): PlanCall {
    const positions = Map.groupBy(placed.get(frame) ?? [], ({ index }) => index);
    const movesAt = (at: number) =>
      (positions.get(at) ?? []).map(({ move, line }): PlanMove => ({
        type: 'move',
        index: move,
        line,
        from: from[move] ?? 0,
        to: to[move] ?? 0,
      }));
    const children = frame.items.flatMap((item, at) => [
      ...movesAt(at),
      ...(isRecordedCall(item) ? kept(visit(item), frame) : []),
    ]);
    const all = children.concat(movesAt(frame.items.length));
    return { type: 'call', frame, line: frame.line, task: taskOf?.(frame), children: all };
  }

  /** A helper gives way to its moves, and a decorator to its call, at the line that called it. */
  function kept(call: PlanCall, caller: RecordedCall): PlanNode[] {
    const decorates = caller.name === roles?.calls.name && !call.task && call.children.length === 1;
    const matters =
      !roles || !!call.task || open.includes(call.frame) || call.children.some(isPlanCall);
    return matters && !(decorates && call.frame.returned)
      ? [call]
      : call.children.map((node) => ({ ...node, line: call.line }));
  }

  const whole = visit(top);
  const [only, ...others] = whole.children;
  return only && isPlanCall(only) && others.length === 0 ? only : whole;
}

/** Of a program that solves several towers, the outermost call that made this move. */
export function callThatMade(call: PlanCall, move: number): PlanCall {
  const inner = call.children
    .filter(isPlanCall)
    .find((one) => movesIn(one).some(({ index }) => index === move));
  return call.task || !inner ? call : callThatMade(inner, move);
}
