import { check, type Report, type Verdict } from '../../check/check.ts';
import { LIMITS } from '../limits.ts';
import type { Failure, Recording } from '../recording.ts';
import { inspect, type Insight } from './insight.ts';
import { checkOutput, textOf } from './output.ts';
import { callsByFunction, type Calls } from './recursion.ts';
import { GOOD_FIT, inferRoles, valueAt, type Roles } from './roles.ts';

export type LabVerdict = Verdict | Failure['verdict'];

export interface Analysis {
  readonly verdict: LabVerdict;
  readonly report: Report;
  readonly insight?: Insight;
}

/** The first call knows where the tower was meant to go, which faulty output may not show. */
function recheck(
  recording: Recording,
  report: Report,
  { calls, from, to, pegs, fit }: Roles,
): Report {
  const [root, another] = calls.outermost;
  const tower = report.towers[report.focus];
  if (!root || another || !tower || report.verdict === 'optimal' || fit < GOOD_FIT) return report;
  const [start, goal] = [pegs.get(valueAt(root, from)), pegs.get(valueAt(root, to))];
  if (start === undefined || goal === undefined || start === goal) return report;
  const agrees = start === tower.start && goal === tower.goal;
  return agrees ? report : check(textOf(recording), { disks: report.disks, start, goal });
}

/** Permutations or a countdown can print lines that read as moves, but never as a game for long. */
function isOtherRecursion(functions: readonly Calls[], { verdict, towers }: Report): boolean {
  const recursive = functions.filter(({ edges }) => edges.length > 0);
  const maySolve = ({ frames: [first] }: Calls) =>
    (first?.args.filter(({ identity }) => identity === undefined).length ?? 0) >= 3;
  const plays = verdict === 'optimal' || towers.some(({ legal }) => legal >= 7);
  return recursive.length > 0 && !recursive.some(maySolve) && !plays;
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
  if (hasMoves && (roles?.fit ?? 0) < GOOD_FIT && isOtherRecursion(functions, report)) {
    [report, roles] = [check(''), undefined];
  }
  const rechecked = roles ? recheck(recording, report, roles) : report;
  if (rechecked !== report) [report, roles] = [rechecked, inferRoles(top, functions, rechecked)];
  return {
    verdict: failure?.verdict ?? report.verdict,
    report,
    insight: inspect(top, failure, functions, report, roles),
  };
}
