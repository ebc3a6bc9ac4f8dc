import { describe, expect, it } from 'vitest';
import { formatCall } from '../../trace/format.ts';
import { findFillingFault, rightArguments, ROLES, runFilling, SIZES } from './filling.ts';

const task = { n: 3, from: 0, to: 2 };
const written = (text) => {
  const [n, from, to, via] = text.split(', ');
  return { n, from, to, via };
};
const filling = (clear, restack) => ({ clear: written(clear), restack: written(restack) });
const [CLEAR, RESTACK] = ['n - 1, from, via, to', 'n - 1, via, to, from'];
const lastStack = ({ trace }) =>
  trace.snapshot(trace.steps).stack.map(({ call }) => formatCall(call));

describe('a filling of the two calls', () => {
  it('is read back from the real solver', () => {
    expect(rightArguments('clear')).toEqual(written(CLEAR));
    expect(rightArguments('restack')).toEqual(written(RESTACK));
  });

  it('is found faulty exactly when its run fails, for every filling that the menus allow', () => {
    const all = SIZES.flatMap((n) =>
      ROLES.flatMap((from) => ROLES.flatMap((to) => ROLES.map((via) => ({ n, from, to, via })))),
    );
    const fillings = all.flatMap((clear) => all.map((restack) => ({ clear, restack })));
    const right = [filling(CLEAR, RESTACK)];
    expect(fillings.filter((each) => !runFilling(task, each).fault)).toEqual(right);
    expect(fillings.filter((each) => !findFillingFault(each))).toEqual(right);
  });

  it.each([
    ['n, from, via, to', RESTACK, 'clear', 'sameSize'],
    ['1, from, via, to', RESTACK, 'clear', 'oneDisk'],
    ['n - 1, from, via, via', RESTACK, 'clear', 'repeated'],
    ['n - 1, via, from, to', RESTACK, 'clear', 'notOnSource'],
    ['n - 1, from, to, via', RESTACK, 'clear', 'ontoGoal'],
    [CLEAR, CLEAR, 'restack', 'twinCalls'],
    [CLEAR, 'n - 1, to, via, from', 'restack', 'notParkedThere'],
    [CLEAR, 'n - 1, via, from, to', 'restack', 'backToStart'],
  ])('(%s) then (%s) is wrong at %s: %s', (clear, restack, line, mistake) => {
    expect(findFillingFault(filling(clear, restack))).toEqual({ line, mistake });
  });

  it('stops at the first illegal move, inside the call that made it', () => {
    const run = runFilling(task, filling('n - 1, from, to, via', RESTACK));
    expect(run.fault).toMatchObject({ move: { disk: 2 }, violation: { rule: 'ontoSmaller' } });
    expect(lastStack(run)).toEqual(['hanoi(3, A, C, B)', 'hanoi(2, A, C, B)']);
  });

  it('writes its calls in the order of the listing', () => {
    const run = runFilling(task, filling('n - 1, from, to, via', RESTACK), ['from', 'via', 'to']);
    expect(lastStack(run)).toEqual(['hanoi(3, A, B, C)', 'hanoi(2, A, B, C)']);
  });
});
