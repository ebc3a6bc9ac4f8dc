// Instructors reprint old sheets and keys by their seeds, so a seed's sheet must never change.
import type { TowerCall, TowerNode } from '../problems/hanoi/calls.ts';
import type { Move } from '../problems/hanoi/pegs.ts';
import { everyRoute } from '../problems/hanoi/puzzle.ts';
import { solve } from '../problems/hanoi/puzzles.ts';
import { pegsAfter } from '../problems/hanoi/replay.ts';
import { childrenOf, covers, isCall } from '../trace/nodes.ts';
import { effectsOf } from '../trace/trace.ts';

export const MAX_SEED = 99_999;

/** The disks in the questions on the moves and the stack, and so the most frames in a stack. */
export const SHEET_DISKS = 4;
const TREE_LEVELS = 3;
const MOVES_TO_LIST = 7;

const onEveryRoute = (numbers: readonly number[]) =>
  numbers.flatMap((number) => everyRoute(3).map((route) => ({ route, number })));

type SheetTask = ReturnType<typeof onEveryRoute>[number];

/** Every task that a sheet can set, in the order in which a seed chooses them. */
export const TASKS = {
  /** By the move at which the stack is drawn: those that are made three or four calls deep. */
  stack: onEveryRoute([1, 2, 3, 5, 6, 7, 9, 10, 11, 13, 14, 15]),
  /** By the moves already made. */
  moves: onEveryRoute([1, 2, 3, 4, 5, 6, 7, 8]),
  /** By the disks. */
  tree: onEveryRoute([4, 5, 6, 7, 8, 9]),
};

/** Shares no factor with the number of possible sheets, so no two seeds give the same one. */
const STRIDE = 76_891;

/** Spends a seed on its three tasks, one digit of a mixed-radix number on each. */
export function tasksOf(seed: number): Record<keyof typeof TASKS, SheetTask> {
  let rest = seed * STRIDE;
  const pick = <Choice>(choices: readonly Choice[]) => {
    const choice = choices[rest % choices.length] as Choice;
    rest = Math.floor(rest / choices.length);
    return choice;
  };
  return { stack: pick(TASKS.stack), moves: pick(TASKS.moves), tree: pick(TASKS.tree) };
}

export interface CallTree {
  readonly call: TowerCall;
  /** The one move that the call makes itself. */
  readonly move?: Move;
  readonly children: readonly CallTree[];
}

function treeBelow(node: TowerNode): CallTree {
  const children = childrenOf(node);
  return {
    call: node.call,
    move: children.find((child) => child.type === 'effect')?.effect,
    children: node.depth + 1 < TREE_LEVELS ? children.filter(isCall).map(treeBelow) : [],
  };
}

const treeQuestion = ({ route, number }: SheetTask) =>
  treeBelow(solve({ ...route, n: number }).trace.root);

function runToMove({ route, number }: SheetTask) {
  const run = solve({ ...route, n: SHEET_DISKS });
  const { trace } = run;
  const pegs = pegsAfter(run, BigInt(number));
  return { trace, number, pegs, ...trace.snapshot(trace.effectAt(BigInt(number))?.start ?? 0n) };
}

function movesQuestion(task: SheetTask) {
  const { trace, number, pegs } = runToMove(task);
  const next = effectsOf(trace).slice(number, number + MOVES_TO_LIST);
  return { call: trace.root.call, made: number, pegs, next };
}

function stackQuestion(task: SheetTask) {
  const { trace, number, step, stack } = runToMove(task);
  /** Outermost first, each with the anchor of the line that it has reached. */
  const frames = stack.map((node) => ({
    call: node.call,
    anchor: childrenOf(node).find((child) => covers(child, step))?.anchor ?? '',
  }));
  return { call: trace.root.call, move: number, step, frames };
}

/** The three questions for a seed from 1 to `MAX_SEED`, with their answers. */
export function worksheet(seed: number) {
  const { stack, moves, tree } = tasksOf(seed);
  return {
    seed,
    stack: stackQuestion(stack),
    moves: movesQuestion(moves),
    tree: treeQuestion(tree),
  };
}

export type Worksheet = ReturnType<typeof worksheet>;
