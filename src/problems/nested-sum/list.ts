import { listOf, type List } from '../../trace/values.ts';

export type Item = number | NestedList;
interface NestedList extends List {
  readonly items: readonly Item[];
}

// The problem's words state these. Together they keep any sum of whole numbers exact.
const MOST_ITEMS = 500;
const DEEPEST = 50;
const LARGEST = 1e12;
/** More than any list within those limits needs, even with a line for each item. */
const LONGEST_TEXT = 200_000;

/** Forgives full-width signs, a true minus sign, any kind of space and trailing commas. */
const tidy = (text: string) =>
  text
    .replace(/[！-～]/g, (sign) => sign.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/(?<=[\d\]]) ?, ?(?=]|$)/g, '');

/** Reads JSON of numbers and lists, whose outermost brackets may be left out. */
export function parseList(text: string): Item | undefined {
  let items = 0;
  function toItem(json: unknown, depth: number): Item {
    // Adding 0 turns −0 into 0.
    if (typeof json === 'number' && Math.abs(json) <= LARGEST) return json + 0;
    if (!Array.isArray(json) || depth > DEEPEST) throw new RangeError();
    items += json.length;
    if (items > MOST_ITEMS) throw new RangeError();
    return listOf(json.map((inner) => toItem(inner, depth + 1)));
  }

  if (text.length > LONGEST_TEXT) return undefined;
  try {
    const all = JSON.parse(`[${tidy(text)}]`) as unknown[];
    return toItem(all.length > 1 ? all : all[0], 1);
  } catch {
    return undefined;
  }
}
