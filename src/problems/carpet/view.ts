import { fill } from '../../i18n/message.ts';
import { say } from '../../views/narration/moment.ts';
import type { ProblemView } from '../../views/problem-view.ts';
import { drawCarpet } from './picture.ts';
import { problem, type CarpetRun } from './problem.ts';

type Words = typeof import('../../../content/problems/carpet/en.json');

export const createView = (words: Words): ProblemView<CarpetRun> => ({
  problem,
  words,

  drawPicture(svg, scene, size, travelMs) {
    drawCarpet(svg, scene, size, travelMs, words.description);
  },

  explain(_, { kind, node }) {
    if (kind === 'effect') return say(words.fill, { ...node.effect });
    const { call, parent, index, effects, outline } = node;
    const { x, y, size } = call;
    const values = { x, y, size, count: effects, calls: outline.calls, number: index + 1 };
    if (kind === 'ready') return say(size === 1 ? words.readyCell : words.ready, values);
    if (kind === 'call') return say(parent ? words.smaller : words.first, values);
    if (kind === 'folded') return say(words.folded, values);
    if (size === 1) return say(words.base, values);
    return say(parent ? words.return : words.done, values);
  },

  labelCall: ({ call: { x, y, size } }) => ({ text: `${x}, ${y}, ${size}` }),
  labelEffect: ({ x, y }, number) => ({
    text: `(${x}, ${y})`,
    description: fill(words.filled, { x, y, number }),
    doing: words.filling,
  }),
});
