import { fill } from '../../i18n/message.ts';
import { formatValue } from '../../trace/format.ts';
import { listOf } from '../../trace/values.ts';
import { say } from '../../views/narration/moment.ts';
import type { ProblemView } from '../../views/problem-view.ts';
import { formatChoice } from '../backtracking.ts';
import { drawPicking, type Words } from './picture.ts';
import { problem, valuesUpTo, type PermutationsRun } from './problem.ts';

const formatList = (chosen: readonly number[]) => formatValue(listOf(chosen));

/** How many lines are printed once `picked` values are fixed. */
const countLines = ({ n, k }: PermutationsRun['input'], picked: number) =>
  valuesUpTo(k - picked).reduce((lines, place) => lines * (n - picked - place + 1), 1);

export const createView = (words: Words): ProblemView<PermutationsRun> => ({
  problem,
  words,

  drawPicture(svg, scene, size, travelMs) {
    drawPicking(svg, scene, size, travelMs, words);
  },

  // The stack keeps the bare `pick()`: no call has a list of its own.
  labelCall({ call: { chosen } }) {
    const list = formatList(chosen);
    return {
      text: chosen.length > 0 ? list : `picked = ${list}`,
      description: fill(words.call, { list }),
    };
  },

  labelEffect(effect, number) {
    const value = effect.kind === 'print' ? effect.chosen.join(' ') : effect.value;
    const doing = fill(words.doing[effect.kind], { value });
    const text = effect.kind === 'print' ? String(value) : formatChoice(effect);
    const weight = effect.kind === 'print' ? 'output' : 'minor';
    return { text, doing, weight, description: fill(words.effect, { number, doing }) };
  },

  captions(node) {
    if (node.type === 'effect') {
      return node.effect.kind === 'print' ? [] : [words.captions[node.effect.kind]];
    }
    return [fill(words.captions.lines, { line: node.call.chosen.join(' ') }), words.captions.call];
  },

  explain({ run: { input } }, { kind, node }) {
    const { chosen } = kind === 'effect' ? node.effect : node.call;
    const left = valuesUpTo(input.n).filter((value) => !chosen.includes(value));
    const values = {
      ...input,
      list: formatList(chosen),
      line: chosen.join(' '),
      left: left.join(', '),
      count: countLines(input, chosen.length),
    };
    if (kind === 'effect') {
      if (node.effect.kind === 'print') return say(words.print, values);
      const { value } = node.effect;
      const next = left.find((other) => other > value);
      const undo = next ? words.undo : words.undoLast;
      return say(node.effect.kind === 'choose' ? words.choose : undo, { ...values, value, next });
    }
    const isFull = chosen.length === input.k;
    if (kind === 'ready') return say(words.ready, values);
    if (!node.parent) return say(kind === 'call' ? words.first : words.done, values);
    if (kind === 'call') return say(isFull ? words.full : words.deeper, values);
    if (kind === 'folded') return say(words.folded, values);
    return say(isFull ? words.printed : words.exhausted, values);
  },
});
