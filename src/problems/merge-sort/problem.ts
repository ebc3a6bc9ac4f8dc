import { call, effect, result } from '../../trace/body.ts';
import type { Call } from '../../trace/events.ts';
import { listOf, type List } from '../../trace/values.ts';
import { paramsOf, typedText } from '../params.ts';
import type { Problem, Run } from '../problem.ts';

const MOST_ITEMS = 32;

type Items = readonly number[];

interface Input {
  readonly list: Items;
}

interface SortCall extends Call {
  readonly items: Items;
  /** Where its items stand in the whole list. */
  readonly from: number;
}

interface Merge {
  readonly left: Items;
  readonly right: Items;
  readonly merged: Items;
}

export type SortRun = Run<Input, SortCall, Merge>;

/** Reads `5, -2, 8`, in brackets or not. Spaces will do in place of all the commas. */
function parseList(text: string): Items | undefined {
  // Either would be misread: 2³ as 23, and 1,000 as two numbers.
  if (/\p{No}|\d,0\d\d\b/u.test(text)) return undefined;
  const plain = text.normalize('NFKC').replace(/[−–]/g, '-').trim();
  const bare = /^(\[.*\]|\(.*\)|\{.*\})$/s.test(plain) ? plain.slice(1, -1).trim() : plain;
  const items = bare.replace(/,$/, '').split(bare.includes(',') ? ',' : /\s+/, MOST_ITEMS + 1);
  const isInteger = (item: string) => /^[+-]?\d{1,9}$/.test(item.trim());
  if (items.length > MOST_ITEMS || !items.every(isInteger)) return undefined;
  // −0 is 0.
  return items.map((item) => Number(item) || 0);
}

const mergesort = (items: Items, from: number): SortCall => ({
  name: 'mergesort',
  args: [['items', listOf(items)]],
  items,
  from,
});

export const problem: Problem<Input, SortCall, Merge, List<number>> = {
  name: 'merge-sort',
  order: 4,
  params: paramsOf<Input>({ list: typedText(parseList, String, [5, 2, 8, 1, 3, 9, 7, 4]) }),
  programs: [{ listing: 'merge-sort', parts: ['left', 'right', 'merge'] }],
  recursion: ({ list }) => ({
    first: mergesort(list, 0),
    *body({ items, from }) {
      if (items.length < 2) return result('base', listOf(items));
      const half = Math.floor(items.length / 2);
      const { items: left } = yield call('left', mergesort(items.slice(0, half), from));
      const { items: right } = yield call('right', mergesort(items.slice(half), from + half));
      // A merge is a single step, so only its outcome matters.
      const merged = [...left, ...right].sort((a, b) => a - b);
      yield effect('merge', { left, right, merged });
      return result('return', listOf(merged));
    },
  }),
};
