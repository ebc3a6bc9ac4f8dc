import { expect, it } from 'vitest';
import { findPlanFault, rightPlan, runPlan } from './plan.ts';

const task = { n: 4, from: 0, to: 2 };

it('reads the right plan off the solver', () => {
  expect(rightPlan(task)).toEqual({ count: 3, aside: 1, largest: 2, backFrom: 1, backTo: 2 });
});

it('finds a fault in exactly the plans that fail on the board', () => {
  const faults = new Set();
  for (const count of [1, 2, 3, 4])
    for (const aside of [1, 2])
      for (const largest of [1, 2])
        for (const backFrom of [0, 1, 2])
          for (const backTo of [0, 1, 2]) {
            const plan = { count, aside, largest, backFrom, backTo };
            const fault = findPlanFault(task, plan);
            expect(Boolean(runPlan(task, plan).fault)).toBe(Boolean(fault));
            faults.add(fault);
          }
  expect(faults.size).toBe(7);
});
