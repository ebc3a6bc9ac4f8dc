import { expect, it } from 'vitest';
import { childrenOf } from '../../trace/nodes.ts';
import { findPlanFault, rightPlan, runPlan } from './plan.ts';
import { pegsAfter } from './replay.ts';

const task = { n: 4, from: 0, to: 2 };

it('reads the right plan off the solver', () => {
  expect(rightPlan(task)).toEqual({ count: 3, aside: 1, largest: 2, backFrom: 1, backTo: 2 });
});

/** Every plan that the menus allow. */
const plans = [1, 2, 3, 4].flatMap((count) =>
  [1, 2].flatMap((aside) =>
    [1, 2].flatMap((largest) =>
      [0, 1, 2].flatMap((backFrom) =>
        [0, 1, 2].map((backTo) => ({ count, aside, largest, backFrom, backTo })),
      ),
    ),
  ),
);

it('finds a fault in exactly the plans that fail on the board', () => {
  const faults = plans.map((plan) => findPlanFault(task, plan));
  expect(plans.map((plan) => Boolean(runPlan(task, plan).fault))).toEqual(faults.map(Boolean));
  expect(new Set(faults).size).toBe(8);
});

it('plays each step as it was written, or refuses it with the disks where they were', () => {
  for (const plan of plans) {
    const run = runPlan(task, plan);
    const { trace } = run;
    const smaller = [4, 3, 2, 1].slice(-plan.count);
    const written = [
      [smaller, task.from, plan.aside],
      [[task.n], task.from, plan.largest],
      [smaller, plan.backFrom, plan.backTo],
    ];
    const steps = childrenOf(trace.root);
    const refused = run.fault?.kind === 'illegal' && steps.at(-1);
    steps.forEach((step, index) => {
      const [disks, from, to] = written[index];
      const pegs = pegsAfter(run, step.effectsBefore).map((peg) => [...peg]);
      if (step === refused) {
        // Nothing has moved since the step began: its first move is the one that is refused.
        expect(step.effectsBefore, JSON.stringify(plan)).toBe(trace.effects - 1n);
        return;
      }
      expect(pegs[from].splice(-disks.length)).toEqual(disks);
      pegs[to].push(...disks);
      expect(pegsAfter(run, step.effectsBefore + step.effects)).toEqual(pegs);
    });
  }
});

it('refuses a journey from a peg to itself', () => {
  const plan = { ...rightPlan(task), backTo: 1 };
  expect(runPlan(task, plan).fault.violation).toEqual({ rule: 'samePeg' });
  expect(findPlanFault(task, plan)).toBe('goesNowhere');
});
