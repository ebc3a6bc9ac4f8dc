import { expect, it } from 'vitest';
import { digitsOf, digitSteps, stepAtPower, valueOf } from './digits.ts';
import { moveCount } from './facts.ts';

it('keeps the lowest digit first', () => {
  expect(digitsOf(128n)).toEqual([8, 2, 1]);
  expect(valueOf([4, 2, 0, 1])).toBe(1024n);
});

it('doubles 512 cell by cell, grows, and takes 1 away', () => {
  const steps = digitSteps(10);
  const last = steps.slice(stepAtPower(steps, 9));
  expect(last.map(({ kind, after, done }) => [kind, after.join(''), done])).toEqual([
    ['ready', '', 9],
    ['digit', '4', 9],
    ['digit', '42', 9],
    ['digit', '420', 9],
    ['grow', '4201', 10],
    ['subtract', '3201', 10],
  ]);
  expect(last[3].carries).toEqual([0, 0, 0, 1]);
});

it('ends on the engine’s count for every tower, and never borrows', () => {
  for (let n = 1; n <= 100; n++) {
    const { before, after } = digitSteps(n).at(-1);
    expect(after).toEqual(digitsOf(moveCount(n)));
    expect([2, 4, 6, 8]).toContain(before[0]);
  }
});

it('completes each doubling once, on the next power of two', () => {
  const doubled = digitSteps(100).filter(({ kind, complete }) => complete && kind !== 'subtract');
  expect(doubled.map(({ after }) => valueOf(after))).toEqual(
    Array.from({ length: 100 }, (_, index) => 2n << BigInt(index)),
  );
});
