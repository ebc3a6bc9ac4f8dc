import { call, result } from '../../trace/body.ts';
import type { Call } from '../../trace/events.ts';
import { onOrOff, paramsOf, wholeNumber } from '../params.ts';
import type { Problem, Program, Run } from '../problem.ts';

interface Input {
  readonly n: number;
  readonly memo: boolean;
}

export interface FibCall extends Call {
  readonly n: number;
}

export type FibonacciRun = Run<Input, FibCall, never>;

const fib = (n: number): FibCall => ({ name: 'fib', args: [['n', n]], n });

const parts = ['left', 'right', 'add'];
const plain: Program = { listing: 'fibonacci', parts };
const memoised: Program = { listing: 'fibonacci-memo', parts };

export const problem: Problem<Input, FibCall, never, bigint> = {
  name: 'fibonacci',
  order: 2,
  params: paramsOf<Input>({ n: wholeNumber(0, 100, 5), memo: onOrOff }),
  programs: [plain, memoised],
  programFor: ({ memo }) => (memo ? memoised : plain),
  recursion(input) {
    const memo = input.memo ? new Map<number, bigint>() : undefined;
    return {
      first: fib(input.n),
      // With a memo, what a call does depends on the calls before it.
      key: memo ? undefined : ({ n }) => n,
      *body({ n }) {
        if (n < 2) return result('base', BigInt(n));
        const known = memo?.get(n);
        if (known !== undefined) return result('hit', known);
        const left = yield call('left', fib(n - 1));
        const right = yield call('right', fib(n - 2));
        memo?.set(n, left + right);
        return result('add', left + right);
      },
    };
  },
};
