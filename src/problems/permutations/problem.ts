import { effect } from '../../trace/body.ts';
import { SEARCH_PARTS, tryValue, type Choice, type SearchCall } from '../backtracking.ts';
import { paramsOf, wholeNumber } from '../params.ts';
import type { Problem, Run } from '../problem.ts';

interface Input {
  readonly n: number;
  readonly k: number;
}

type Effect = Choice | { readonly kind: 'print'; readonly chosen: readonly number[] };

export type PermutationsRun = Run<Input, SearchCall, Effect>;

/** 1 to n */
export const valuesUpTo = (n: number): number[] => Array.from({ length: n }, (_, at) => at + 1);

export const problem: Problem<Input, SearchCall, Effect> = {
  name: 'permutations',
  order: 5,
  params: paramsOf<Input>({ n: wholeNumber(1, 6, 3), k: ({ n }) => wholeNumber(1, n, n) }),
  programs: [{ listing: 'permutations', parts: SEARCH_PARTS }],
  recursion({ n, k }) {
    const picked: number[] = [];
    const pick = (): SearchCall => ({ name: 'pick', args: [], chosen: [...picked] });
    return {
      first: pick(),
      *body() {
        if (picked.length === k) {
          yield effect<Effect>('print', { kind: 'print', chosen: [...picked] });
          return;
        }
        for (const value of valuesUpTo(n)) {
          if (!picked.includes(value)) yield* tryValue(picked, value, pick);
        }
      },
    };
  },
};
