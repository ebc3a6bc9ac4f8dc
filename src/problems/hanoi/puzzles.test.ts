import * as fc from 'fast-check';
import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { pegRoles } from './calls.ts';
import { applyMove, formatPegs, pegName } from './pegs.ts';
import { instrument } from '../../trace/body.ts';
import { testProblem } from '../../testing/problems.ts';
import { effectsOf } from '../../trace/trace.ts';
import { classic, hanoi } from './classic.ts';
import { judgeOutput } from './judge.ts';
import { move as moveDisk, usualRoute } from './puzzle.ts';
import { PUZZLE_NAMES, puzzles, solve } from './puzzles.ts';
import reference from './reference.json';
import { pegsAfter } from './replay.ts';
import { attempt } from './run.ts';
import { findViolation } from './rules.ts';

await testProblem('hanoi', {
  small: PUZZLE_NAMES.flatMap((name) =>
    [1, name === 'four-pegs' ? 6 : 4].map((n) => `puzzle=${name}&n=${n}`),
  ),
  large: PUZZLE_NAMES.map((name) => `puzzle=${name}&n=100`),
  stdin: ({ n }) => String(n),
  stdout: ({ trace }) =>
    effectsOf(trace)
      .map(({ disk, from, to }) => `${disk} ${pegName(from)} ${pegName(to)}\n`)
      .join(''),
});

it('shows a large disk on a small one, and leaves a buried disk where it is', () => {
  const after = (...moves) => {
    const run = attempt(() => moves.values(), hanoi(2, 0, 2, 1), []);
    return formatPegs(pegsAfter(run, run.trace.effects));
  };
  expect(after(moveDisk('a', 1, 0, 2), moveDisk('b', 2, 0, 2))).toBe('||1,2');
  expect(after(moveDisk('a', 2, 0, 2))).toBe('2,1||');
});

describe('the reference values', () => {
  it('hold for the events of three disks', () => {
    const lines = Array.from(
      instrument(classic.solver, hanoi(3, 0, 2, 1)),
      ({ type, call, effect: move }) => {
        const pegs = move ? [move.from, move.to] : pegRoles(call).map(([, peg]) => peg);
        return [move ? 'move' : type, move?.disk ?? call.n, ...pegs.map(pegName)].join(' ');
      },
    );
    expect(lines).toEqual(reference.eventsForThreeDisks);
  });

  it.each(reference.judgeOutput)('hold for the judge output of $n disks', ({ n, sha256 }) => {
    const text = `${[...judgeOutput(n)].join('\n')}\n`;
    expect(createHash('sha256').update(text).digest('hex')).toBe(sha256);
  });

  it.each(reference.afterMove)('hold after move $move of $n disks', (expected) => {
    const run = solve({ n: expected.n, from: 0, to: 2 });
    const { trace } = run;
    const { effect: move, start } = trace.effectAt(BigInt(expected.move));
    const { stack, effectsMade } = trace.snapshot(start);
    expect({
      n: expected.n,
      move: String(effectsMade),
      disk: move.disk,
      from: pegName(move.from),
      to: pegName(move.to),
      depth: stack.length,
      pegs: formatPegs(pegsAfter(run, effectsMade)),
    }).toEqual(expected);
  });

  it.each(reference.fewestMoves)('hold for the other puzzles with $n disks', (expected) => {
    const { n } = expected;
    const count = (puzzle, to) => Number(solve({ n, from: 0, to }, puzzle).trace.effects);
    expect({
      n,
      adjacent: count('adjacent', 2),
      cyclicToB: count('cyclic', 1),
      cyclicToC: count('cyclic', 2),
      fourPegs: count('four-pegs', 3),
    }).toMatchObject(expected);
  });
});

it('takes 2ⁿ − 1 moves and three times as many steps, for every n', () => {
  for (let n = 1; n <= 100; n++) {
    const { trace } = solve({ n, from: 0, to: 2 });
    const moves = 2n ** BigInt(n) - 1n;
    expect([trace.effects, trace.steps]).toEqual([moves, 3n * moves]);
    expect(judgeOutput(n).next().value).toBe(String(moves));
  }
});

/** Where a single disk may go, for each puzzle that adds a rule. */
const ALLOWS = {
  adjacent: ({ from, to }) => Math.abs(from - to) === 1,
  cyclic: ({ from, to }) => to === (from + 1) % 3,
};

it('takes a puzzle’s usual route from among its own', () => {
  const routes = [
    { from: 2, to: 1 },
    { from: 1, to: 2 },
  ];
  expect(usualRoute({ routes })).toEqual({ from: 1, to: 2 });
  expect(usualRoute(puzzles['four-pegs'])).toEqual({ from: 0, to: 3 });
});

it.each(PUZZLE_NAMES)('makes only legal moves and ends on the goal: %s', (name) => {
  const { routes } = puzzles[name];
  const anyMove = [
    fc.integer({ min: 1, max: 100 }),
    fc.constantFrom(...routes),
    fc.bigInt(0n, 2n ** 170n),
  ];
  return fc.assert(
    fc.property(...anyMove, (n, route, pick) => {
      const run = solve({ n, ...route }, name);
      const before = pick % run.trace.effects;
      const move = run.trace.effectAt(before + 1n).effect;
      const pegs = pegsAfter(run, before);
      expect(findViolation(pegs, move)).toBeUndefined();
      if (name in ALLOWS) expect(move).toSatisfy(ALLOWS[name]);
      expect(pegsAfter(run, before + 1n)).toEqual(applyMove(pegs, move));
      expect(pegsAfter(run, run.trace.effects)[route.to]).toHaveLength(n);
    }),
    { seed: 1883, numRuns: 60 },
  );
});

it.each([
  [{ disk: 1, from: 1, to: 0 }, { rule: 'emptyPeg' }],
  [
    { disk: 3, from: 0, to: 1 },
    { rule: 'notOnTop', other: 2 },
  ],
  [{ disk: 2, from: 0, to: 0 }, { rule: 'samePeg' }],
  [
    { disk: 2, from: 0, to: 2 },
    { rule: 'ontoSmaller', other: 1 },
  ],
])('names the rule that %o breaks', (move, violation) => {
  expect(findViolation([[3, 2], [], [1]], move)).toEqual(violation);
});
