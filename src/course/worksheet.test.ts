import * as fc from 'fast-check';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { tower } from '../problems/hanoi/positions.ts';
import { classic } from '../problems/hanoi/classic.ts';
import { applyMove, formatPegs, formatRoute } from '../problems/hanoi/pegs.ts';
import { instrument } from '../trace/body.ts';
import { formatCall } from '../trace/format.ts';
import { MAX_SEED, worksheet } from './worksheet.ts';

const seeds = fc.integer({ min: 1, max: MAX_SEED });
const forAnySeed = (law) => fc.assert(fc.property(seeds, law), { seed: 1, numRuns: 200 });
const upTo = (count, first = 1) => Array.from({ length: count }, (_, index) => first + index);

const moveText = (move) => `${move.disk} ${formatRoute(move)}`;
const treeText = ({ call, move, children }) => [
  `${formatCall(call)} ${moveText(move)}`,
  ...children.flatMap(treeText),
];

/** All that a sheet and its key print. */
function printed(seed) {
  const { tree, moves, stack } = worksheet(seed);
  return {
    tree: treeText(tree),
    moves: `${formatCall(moves.call)} after ${moves.made}, ${formatPegs(moves.pegs)}: ${moves.next.map(moveText).join(', ')}`,
    stack: [
      `step ${stack.step}, move ${stack.move}`,
      ...stack.frames.map(({ call, anchor }) => `${formatCall(call)} ${anchor}`),
    ],
  };
}

// Keys are reprinted years later. If one of these two fails, mend the code and not the test.
test('seed 7 gives the sheet that it always has', () => {
  expect(printed(7)).toMatchInlineSnapshot(`
    {
      "moves": "hanoi(4, C, B, A) after 6, 3,2||4,1: 1 C→A, 4 C→B, 1 A→B, 2 A→C, 1 B→C, 3 A→B, 1 C→A",
      "stack": [
        "step 27, move 9",
        "hanoi(4, A, C, B) restack",
        "hanoi(3, B, C, A) clear",
        "hanoi(2, B, A, C) clear",
        "hanoi(1, B, C, A) base",
      ],
      "tree": [
        "hanoi(5, C, B, A) 5 C→B",
        "hanoi(4, C, A, B) 4 C→A",
        "hanoi(3, C, B, A) 3 C→B",
        "hanoi(3, B, A, C) 3 B→A",
        "hanoi(4, A, B, C) 4 A→B",
        "hanoi(3, A, C, B) 3 A→C",
        "hanoi(3, C, B, A) 3 C→B",
      ],
    }
  `);
});

test('so do the first and the last five hundred seeds', () => {
  const sheets = [...upTo(500), ...upTo(500, MAX_SEED - 499)].map(printed);
  expect(createHash('sha256').update(JSON.stringify(sheets)).digest('hex')).toMatchInlineSnapshot(
    `"bca054e26645729b2073beeafe2a073cf9f35d9c206bf53c39ec836c0dd5d9ab"`,
  );
});

test('a thousand seeds give a thousand sheets', () => {
  expect(new Set(upTo(1000).map((seed) => JSON.stringify(printed(seed)))).size).toBe(1000);
});

test('neighbouring seeds share no task', () => {
  return forAnySeed((seed) => {
    const [mine, next] = [printed(seed), printed(seed + 1)];
    for (const task of ['tree', 'moves', 'stack']) expect(mine[task]).not.toEqual(next[task]);
  });
});

test('the board and the moves are those of the running program', () => {
  return forAnySeed((seed) => {
    const { call, made, pegs, next } = worksheet(seed).moves;
    const moves = [...instrument(classic.solver, call)].flatMap(({ effect }) => effect ?? []);
    expect(pegs).toEqual(moves.slice(0, made).reduce(applyMove, tower(call.n, call.from)));
    expect(next).toHaveLength(7);
    expect(next).toEqual(moves.slice(made, made + 7));
  });
});

test('the stack is that of the running program, at a step that is the move named', () => {
  return forAnySeed((seed) => {
    const { call, step, move, frames } = worksheet(seed).stack;
    const events = [...instrument(classic.solver, call)].slice(0, Number(step));
    const stack = [];
    for (const event of events) {
      if (event.type === 'return') stack.pop();
      else if (stack.length > 0) stack.at(-1).anchor = event.anchor;
      if (event.type === 'call') stack.push({ call: event.call });
    }
    expect(frames).toEqual(stack);
    expect(frames.length).toBeGreaterThanOrEqual(3);
    expect(events.at(-1).type).toBe('effect');
    expect(events.filter(({ type }) => type === 'effect')).toHaveLength(move);
  });
});
