import type { TowerCall } from './calls.ts';
import type { Solver, Task } from './puzzle.ts';
import { classic, hanoi } from './classic.ts';
import { attempt, type TowerRun } from './run.ts';

export const ROLES = ['from', 'to', 'via'] as const;
export type Role = (typeof ROLES)[number];

/** What a reader may write for the number of disks. */
const SIZE_OF = { n: (n: number) => n, 'n - 1': (n: number) => n - 1, '1': () => 1 };
type Size = keyof typeof SIZE_OF;
export const SIZES = Object.keys(SIZE_OF) as Size[];

/** What is written for each parameter of one recursive call. */
export type Arguments = Readonly<{ n: Size } & Record<Role, Role>>;

export const CALL_LINES = ['clear', 'restack'] as const;
export type CallLine = (typeof CALL_LINES)[number];

/** A reader's version of the two recursive calls. */
type Filling = Readonly<Record<CallLine, Arguments>>;

/** The call that written arguments come to, with the caller's values put in. */
export const evaluate = ({ n, from, to, via }: Arguments, caller: TowerCall): TowerCall =>
  hanoi(SIZE_OF[n](caller.n), caller[from], caller[to], caller[via]);

/** What the real solver passes on a line, read back from the call that it makes there. */
export function rightArguments(line: CallLine): Arguments {
  const caller = classic.firstCall({ n: 3, from: 0, to: 2 });
  const action = [...classic.solver(caller)].find(({ anchor }) => anchor === line);
  const callee = action?.type === 'call' ? action.call : undefined;
  const n = SIZES.find((size) => SIZE_OF[size](caller.n) === callee?.n);
  const [from, to, via] = ROLES.map((role) => ROLES.find((own) => caller[own] === callee?.[role]));
  if (!n || !from || !to || !via) throw new RangeError(`The solver makes no call at ${line}`);
  return { n, from, to, via };
}

/** Runs the program with the reader's calls in it. `order` is that of its peg parameters. */
export function runFilling(task: Task, filling: Filling, order: readonly Role[] = ROLES): TowerRun {
  const inOrder = (call: TowerCall): TowerCall => ({
    ...call,
    args: ['n', ...order].flatMap((wanted) => call.args.filter(([name]) => name === wanted)),
  });
  const solver: Solver = function* (caller) {
    for (const action of classic.solver(caller)) {
      yield action.type === 'call'
        ? { ...action, call: inOrder(evaluate(filling[action.anchor as CallLine], caller)) }
        : action;
    }
  };
  return attempt(solver, inOrder(classic.firstCall(task)), classic.parts);
}

type Mistake =
  | 'sameSize'
  | 'oneDisk'
  | 'repeated'
  | 'notOnSource'
  | 'ontoGoal'
  | 'twinCalls'
  | 'notParkedThere'
  | 'backToStart';

function findMistake(filling: Filling, line: CallLine): Mistake | undefined {
  const [given, right] = [filling[line], rightArguments(line)];
  if (given.n !== right.n) return given.n === 'n' ? 'sameSize' : 'oneDisk';
  if (new Set(ROLES.map((role) => given[role])).size < ROLES.length) return 'repeated';
  if (given.from === right.from && given.to === right.to) return undefined;
  if (line === 'clear') return given.from === right.from ? 'ontoGoal' : 'notOnSource';
  if (ROLES.every((role) => given[role] === filling.clear[role])) return 'twinCalls';
  return given.from === right.from ? 'backToStart' : 'notParkedThere';
}

/** The first thing that is wrong with a filling, and the line that it is on. */
export function findFillingFault(filling: Filling) {
  for (const line of CALL_LINES) {
    const mistake = findMistake(filling, line);
    if (mistake) return { line, mistake };
  }
  return undefined;
}
