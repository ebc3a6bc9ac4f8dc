import { formatValue } from '../../trace/format.ts';
import { say } from '../../views/narration/moment.ts';
import type { ProblemView } from '../../views/problem-view.ts';
import { drawBoxes } from './picture.ts';
import { problem, type NestedSumRun } from './problem.ts';
import { isList, shortValue, totalOf } from './totals.ts';

type Words = typeof import('../../../content/problems/nested-sum/en.json');

const LONGEST_LIST = 24;

export const createView = (words: Words): ProblemView<NestedSumRun> => ({
  problem,
  words,

  drawPicture(svg, scene, size, travelMs) {
    drawBoxes(svg, scene, size, travelMs, words.boxes);
  },

  labelCall: ({ call: { item } }) => ({
    text: typeof item === 'number' ? shortValue(item) : formatValue(item, LONGEST_LIST),
  }),

  explain({ step }, { kind, node }) {
    if (kind === 'effect') return undefined;
    const { call, parent, outline } = node;
    const values = {
      item: formatValue(call.item, LONGEST_LIST),
      place: node.index + 1,
      length: parent?.outline.entries.length,
      value: shortValue(totalOf(node)),
      subtotal: parent && shortValue(totalOf(parent, step)),
    };
    if (kind === 'ready') return say(words.ready);
    if (kind === 'call') {
      if (!parent) return say(words.first, values);
      return say(isList(node) ? words.list : words.number, values);
    }
    if (!isList(node)) return say(parent ? words.part : words.base, values);
    if (outline.entries.length === 0) return say(words.empty);
    if (kind === 'folded') return say(words.folded, values);
    return say(parent ? words.sum : words.done, values);
  },
});
