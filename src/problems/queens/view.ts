import { fill } from '../../i18n/message.ts';
import { formatCall } from '../../trace/format.ts';
import { childrenOf, isCall, type CallNode } from '../../trace/nodes.ts';
import { say } from '../../views/narration/moment.ts';
import type { ProblemView } from '../../views/problem-view.ts';
import { formatChoice } from '../backtracking.ts';
import { drawQueens, type Words } from './picture.ts';
import { problem, safeColumns, type QueensRun } from './problem.ts';

const resultOf = ({ outline }: CallNode) => Number(outline.exit?.value);

export const createView = (words: Words): ProblemView<QueensRun> => ({
  problem,
  words,

  drawPicture(svg, scene, size, travelMs) {
    drawQueens(svg, scene, size, travelMs, words);
  },

  labelCall({ call }) {
    const list = `[${call.chosen.join()}]`;
    return {
      text: call.chosen.length > 0 ? list : `queens = ${list}`,
      description: fill(words.call, { call: formatCall(call), list }),
    };
  },

  labelEffect(choice, number) {
    const doing = fill(words.doing[choice.kind], { column: choice.value });
    return {
      text: formatChoice(choice),
      doing,
      description: fill(words.effect, { number, doing }),
    };
  },

  nameResult: () => 'total +=',

  captions: (node) =>
    node.type === 'effect'
      ? [words.captions[node.effect.kind]]
      : [fill(words.captions.rest, { row: node.depth }), words.captions.call],

  explain({ run }, { kind, node }) {
    const { n } = run.input;
    const owner = kind === 'effect' ? node.parent : node;
    const row = owner.depth;
    const safe = safeColumns(owner.call.chosen, n);
    const values = { n, row, call: formatCall(owner.call), count: resultOf(owner) };
    if (kind === 'effect') {
      const column = node.effect.value;
      const next = safe.find((other) => other > column);
      const undo = next === undefined ? words.undoLast : words.undo;
      return say(node.effect.kind === 'choose' ? words.choose : undo, { ...values, column, next });
    }
    if (kind === 'ready') return say(words.ready, values);
    if (kind === 'call' && !node.parent) return say(words.first, values);
    if (row === n) return say(kind === 'call' ? words.full : words.solution, values);
    if (safe.length === 0) return say(kind === 'call' ? words.blocked : words.deadEnd, values);
    if (kind === 'call') {
      return say(words.deeper, { ...values, count: safe.length, safe: safe.join(', ') });
    }
    if (!node.parent) return say(words.done, values);
    if (kind === 'folded') return say(words.folded, values);
    const terms = childrenOf(node).filter(isCall).map(resultOf);
    return say(words.sum, {
      ...values,
      count: terms.length,
      terms: terms.join(' + '),
      total: values.count,
    });
  },
});
