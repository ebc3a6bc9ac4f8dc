// Instructors reprint old sheets and keys by their seeds, so a seed's sheet must never change.
import { everyRoute } from '../hanoi/puzzle.ts';
import { solve } from '../hanoi/puzzles.ts';
import type { Call, Move } from '../trace/events.ts';
import { childrenOf, covers, isCall, type CallNode } from '../trace/nodes.ts';
import { allMoves } from './facts.ts';

export const MAX_SEED = 99_999;

/** The disks in the questions on the moves and the stack, and so the most frames in a stack. */
export const SHEET_DISKS = 4;
const TREE_LEVELS = 3;
const MOVES_TO_LIST = 7;

const ROUTES = everyRoute(3);
const TREE_DISKS = [4, 5, 6, 7, 8, 9];
const MOVES_MADE = [1, 2, 3, 4, 5, 6, 7, 8];
/** The moves that are made three or four calls deep. */
const DEEP_MOVES = [1, 2, 3, 5, 6, 7, 9, 10, 11, 13, 14, 15];

/** Shares no factor with the number of possible sheets, so no two seeds give the same one. */
const STRIDE = 76_891;

type Pick = <Choice>(choices: readonly Choice[]) => Choice;

/** Spends a seed on a series of choices, one digit of a mixed-radix number on each. */
function picker(seed: number): Pick {
  let rest = seed * STRIDE;
  return <Choice>(choices: readonly Choice[]) => {
    const choice = choices[rest % choices.length] as Choice;
    rest = Math.floor(rest / choices.length);
    return choice;
  };
}

export interface CallTree {
  readonly call: Call;
  /** The one move that the call makes itself. */
  readonly move?: Move;
  readonly children: readonly CallTree[];
}

function treeBelow(node: CallNode): CallTree {
  const children = childrenOf(node);
  return {
    call: node.call,
    move: children.find((child) => child.type === 'move')?.move,
    children: node.depth + 1 < TREE_LEVELS ? children.filter(isCall).map(treeBelow) : [],
  };
}

const treeQuestion = (pick: Pick) =>
  treeBelow(solve({ ...pick(ROUTES), n: pick(TREE_DISKS) }).trace.root);

function runToMove(pick: Pick, numbers: readonly number[]) {
  const { trace } = solve({ ...pick(ROUTES), n: SHEET_DISKS });
  const number = pick(numbers);
  return { trace, number, ...trace.snapshot(trace.moveAt(BigInt(number))?.start ?? 0n) };
}

function movesQuestion(pick: Pick) {
  const { trace, number, pegs } = runToMove(pick, MOVES_MADE);
  const next = allMoves(trace).slice(number, number + MOVES_TO_LIST);
  return { call: trace.root.call, made: number, pegs, next };
}

function stackQuestion(pick: Pick) {
  const { trace, number, step, stack } = runToMove(pick, DEEP_MOVES);
  /** Outermost first, each with the anchor of the line that it has reached. */
  const frames = stack.map((node) => ({
    call: node.call,
    anchor: childrenOf(node).find((child) => covers(child, step))?.anchor ?? '',
  }));
  return { call: trace.root.call, move: number, step, frames };
}

/** The three questions for a seed from 1 to `MAX_SEED`, with their answers. */
export function worksheet(seed: number) {
  const pick = picker(seed);
  return { seed, stack: stackQuestion(pick), moves: movesQuestion(pick), tree: treeQuestion(pick) };
}

export type Worksheet = ReturnType<typeof worksheet>;
