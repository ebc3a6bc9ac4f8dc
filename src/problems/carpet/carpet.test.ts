import { expect, it } from 'vitest';
import { runAt, testProblem } from '../../testing/problems.ts';
import { effectsOf } from '../../trace/trace.ts';
import { problem } from './problem.ts';
import { blocksAt, contains } from './picture-squares.ts';

const grid = (size, isFilled) => {
  const line = (cell) => Array.from({ length: size }, (_, at) => cell(at)).join('');
  return line((y) => `${line((x) => (isFilled(x, y) ? '#' : '.'))}\n`);
};

function printed({ trace }) {
  const cells = new Set(effectsOf(trace).map(({ x, y }) => `${x},${y}`));
  return grid(trace.root.call.size, (x, y) => cells.has(`${x},${y}`));
}

await testProblem('carpet', {
  small: ['n=0', 'n=2'],
  large: ['n=3', 'n=5'],
  stdin: ({ n }) => String(n),
  stdout: printed,
});

it('fills the cells whose x and y have no 1 in the same place in base 3', () => {
  const run = runAt(problem, 'n=5');
  const isFilled = (x, y) =>
    [1, 3, 9, 27, 81].every((unit) => [x, y].some((at) => Math.floor(at / unit) % 3 !== 1));
  expect(printed(run)).toBe(grid(243, isFilled));
  expect(run.trace.root.outline).toMatchObject({ calls: 37_449n, effects: 32_768n });
  expect(run.trace.root.outline.exit.value).toBeUndefined();
});

it('shows at every step just the cells that are filled by then', () => {
  const { trace } = runAt(problem, 'n=2');
  const cells = effectsOf(trace);
  for (let step = 0n; step <= trace.steps; step++) {
    const filled = blocksAt(step, trace.root).filter((block) => block.filled);
    const shown = cells.filter((cell) =>
      filled.some(({ node }) => contains(node.call, { ...cell, size: 1 })),
    );
    expect(shown).toEqual(effectsOf(trace, trace.snapshot(step).effectsMade));
  }
});
