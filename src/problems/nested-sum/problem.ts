import { call, result } from '../../trace/body.ts';
import type { Call } from '../../trace/events.ts';
import { toJson } from '../../trace/format.ts';
import { listOf } from '../../trace/values.ts';
import { paramsOf, typedText } from '../params.ts';
import type { Problem, Run } from '../problem.ts';
import { parseList, type Item } from './list.ts';

interface Input {
  readonly list: Item;
}

export interface TotalCall extends Call {
  readonly item: Item;
}

export type NestedSumRun = Run<Input, TotalCall, never>;

const total = (item: Item): TotalCall => ({ name: 'total', args: [['item', item]], item });

const EXAMPLE = listOf([3, listOf([1, 4]), listOf([listOf([2, 7]), 5])]);

export const problem: Problem<Input, TotalCall, never, number> = {
  name: 'nested-sum',
  order: 3,
  params: paramsOf<Input>({ list: typedText<Item>(parseList, toJson, EXAMPLE) }),
  programs: [{ listing: 'nested-sum', parts: ['part', 'sum'] }],
  recursion: ({ list }) => ({
    first: total(list),
    *body({ item }) {
      if (typeof item === 'number') return result('base', item);
      let sum = 0;
      for (const child of item.items) sum += yield call('part', total(child));
      return result('sum', sum);
    },
  }),
};
