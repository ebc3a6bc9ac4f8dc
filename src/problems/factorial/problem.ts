import { call, result } from '../../trace/body.ts';
import type { Call } from '../../trace/events.ts';
import { paramsOf, wholeNumber } from '../params.ts';
import type { Problem, Run } from '../problem.ts';

interface Input {
  readonly n: number;
}

interface FactorialCall extends Call {
  readonly n: number;
}

export type FactorialRun = Run<Input, FactorialCall, never>;

const factorial = (n: number): FactorialCall => ({ name: 'factorial', args: [['n', n]], n });

export const problem: Problem<Input, FactorialCall, never, bigint> = {
  name: 'factorial',
  order: 1,
  params: paramsOf<Input>({ n: wholeNumber(0, 100, 4) }),
  programs: [{ listing: 'factorial', parts: ['smaller', 'multiply'] }],
  recursion: ({ n }) => ({
    first: factorial(n),
    key: ({ n }) => n,
    *body({ n }) {
      if (n <= 1) return result('base', 1n);
      const smaller = yield call('smaller', factorial(n - 1));
      return result('multiply', BigInt(n) * smaller);
    },
  }),
};
