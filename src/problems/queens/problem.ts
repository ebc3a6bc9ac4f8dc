import { result } from '../../trace/body.ts';
import type { CallNode } from '../../trace/nodes.ts';
import { SEARCH_PARTS, tryValue, type Choice, type SearchCall } from '../backtracking.ts';
import { paramsOf, wholeNumber } from '../params.ts';
import type { Problem, Run } from '../problem.ts';

interface Input {
  readonly n: number;
}

export type QueensRun = Run<Input, SearchCall, Choice>;

/** The number of solutions that a call returns. */
export const countOf = ({ outline }: CallNode): number => Number(outline.exit?.value);

/** `queens` has the column of each row's queen. Only those above `row` count. */
export const isAttacked = (queens: readonly number[], row: number, column: number): boolean =>
  queens.some((other, above) => above < row && [0, row - above].includes(Math.abs(other - column)));

/** Where the next row's queen may stand. */
export const safeColumns = (queens: readonly number[], n: number): number[] =>
  [...Array(n).keys()].filter((column) => !isAttacked(queens, queens.length, column));

export const problem: Problem<Input, SearchCall, Choice, number> = {
  name: 'queens',
  order: 6,
  params: paramsOf<Input>({ n: wholeNumber(1, 8, 4) }),
  programs: [{ listing: 'queens', parts: SEARCH_PARTS }],
  recursion({ n }) {
    const queens: number[] = [];
    const place = (): SearchCall => ({
      name: 'place',
      args: [['row', queens.length]],
      chosen: [...queens],
    });
    return {
      first: place(),
      *body() {
        if (queens.length === n) return result('base', 1);
        let total = 0;
        for (const column of safeColumns(queens, n)) {
          total += yield* tryValue<number>(queens, column, place);
        }
        return result('sum', total);
      },
    };
  },
};
