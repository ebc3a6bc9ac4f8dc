import { check, type Report, type Verdict } from '../../check/check.ts';
import type { Anchor, TraceEvent } from '../../trace/events.ts';
import { LIMITS } from '../limits.ts';
import type { Failure, Frame, Recording } from '../recording.ts';
import { eventsOf } from './events.ts';
import { findingOf, parameterRoles, type Finding, type Role } from './finding.ts';
import { checkOutput, textOf } from './output.ts';
import { callThatMade, movesIn, planOf } from './plan.ts';
import { callsByFunction, findSize, openCalls, type Calls } from './recursion.ts';
import { inferRoles, valueAt, type Roles } from './roles.ts';
import { explainRunaway, type Runaway } from './runaway.ts';
import { wherePrinted } from './spots.ts';
import { checkCall } from './steps.ts';

export type LabVerdict = Verdict | Failure['verdict'];

/** A line of the program, and the step of the trace at which it matters. */
export interface Place {
  readonly line: number;
  readonly step: number;
}

/** What can be said of a run whose calls are known. */
export interface Insight {
  readonly events: readonly TraceEvent[];
  /** The line that each anchor of the events stands for. */
  readonly anchors: Readonly<Record<Anchor, number>>;
  readonly calls: number;
  readonly recursive: boolean;
  readonly solver?: {
    readonly name: string;
    readonly parameters: readonly { name: string; role?: Role }[];
  };
  /** The first breach of the three steps. */
  readonly finding?: Finding & Place;
  readonly runaway?: Runaway;
  /** Where the move that the report faults was made. */
  readonly faultyMove?: Place;
}

export interface Analysis {
  readonly verdict: LabVerdict;
  readonly report: Report;
  readonly insight?: Insight;
}

/** A tree's node has room for about one argument: the one that shrinks, or all if they are short. */
function labeller(functions: readonly Calls[]): (frame: Frame) => string | undefined {
  const sizes = new Map(
    functions.map((calls) => [calls.name, calls.edges.length > 0 ? findSize(calls) : undefined]),
  );
  return ({ name, args }) => {
    const size = args[sizes.get(name)?.index ?? -1];
    if (!size || (args.length === 1 && name.length + size.text.length <= 6)) return undefined;
    const all = args.map(({ text }) => text).join();
    return args.length === 2 && all.length <= 6
      ? `(${all})`
      : `${size.name.slice(0, 3)}=${size.text}`;
  };
}

/** The first call knows where the tower was meant to go, which faulty output may not show. */
function recheck(recording: Recording, report: Report, { calls, from, to, pegs }: Roles): Report {
  const [root, another] = calls.outermost;
  const tower = report.towers[report.focus];
  if (!root || another || !tower || report.verdict === 'optimal') return report;
  const [start, goal] = [pegs.get(valueAt(root, from)), pegs.get(valueAt(root, to))];
  if (start === undefined || goal === undefined || start === goal) return report;
  const agrees = start === tower.start && goal === tower.goal;
  return agrees ? report : check(textOf(recording), { disks: report.disks, start, goal });
}

function inspect(
  top: Frame,
  failure: Failure | undefined,
  functions: readonly Calls[],
  report: Report,
  roles?: Roles,
): Insight {
  const open = failure ? openCalls(top) : [];
  const tooDeep = failure?.verdict === 'limit' && failure.cause === 'depth';
  const runaway = tooDeep ? explainRunaway(open) : undefined;
  const { first = 0 } = report.towers[report.focus] ?? {};
  const whole = planOf(top, report, roles?.placing ?? wherePrinted(top, report.moves), open, roles);
  const plan = report.towers.length > 1 ? callThatMade(whole, first) : whole;
  const ending = { open: failure ? [top, ...open] : [], last: runaway?.last };
  const { events, anchors, starts, ends } = eventsOf(plan, report, ending, labeller(functions));

  const movesAreRight = report.verdict === 'optimal' || report.verdict === 'wrong-count';
  const breach = roles && !movesAreRight ? checkCall(plan, roles.via !== undefined) : undefined;
  const step = breach && (breach.node ? starts.get(breach.node) : ends.get(breach.caller));
  const faulty =
    report.fault?.move &&
    movesIn(plan).find(({ index }) => index + 1 === first + (report.fault?.move ?? 0));
  const roleAt = (at: number) =>
    roles && parameterRoles(roles).find(({ index }) => index === at)?.role;
  return {
    events,
    anchors,
    calls: functions.reduce((sum, { frames }) => sum + frames.length, 0),
    recursive: functions.some(({ edges }) => edges.length > 0),
    solver: roles && {
      name: roles.calls.name,
      parameters:
        roles.calls.frames[0]?.args.map(({ name }, at) => ({ name, role: roleAt(at) })) ?? [],
    },
    finding: roles && breach && { ...findingOf(breach, roles), step: step ?? events.length },
    runaway: runaway?.account,
    faultyMove: faulty
      ? { line: faulty.line, step: starts.get(faulty) ?? events.length }
      : undefined,
  };
}

/** Judges a run, and finds out as much as its recording allows. */
export function analyse(recording: Recording, stdin: string): Analysis {
  const { top, failure } = recording;
  const functions = top ? callsByFunction(top) : [];
  let report = checkOutput(recording, stdin, functions);
  const hasMoves = report.moves.length > 0;
  if (!top || (hasMoves ? (report.disks ?? 0) > LIMITS.tracedDisks : functions.length === 0)) {
    return { verdict: failure?.verdict ?? report.verdict, report };
  }
  let roles = hasMoves ? inferRoles(top, functions, report) : undefined;
  const rechecked = roles ? recheck(recording, report, roles) : report;
  if (rechecked !== report) [report, roles] = [rechecked, inferRoles(top, functions, rechecked)];
  return {
    verdict: failure?.verdict ?? report.verdict,
    report,
    insight: inspect(top, failure, functions, report, roles),
  };
}
