import { valueOf, type DigitStep } from '../../../course/digits.ts';
import type { Catalog } from '../../../i18n/catalog.ts';
import { fill } from '../../../i18n/message.ts';
import { join } from '../../join.ts';
import { child, patch } from '../../patch.ts';

type Text = Catalog['numbers']['digits'];

const ROWS = ['index', 'before', 'carry', 'after'] as const;

/** The cell that a step has just written, or -1. */
const writtenBy = ({ kind, after }: DigitStep) => (kind === 'subtract' ? 0 : after.length - 1);

function explain(step: DigitStep, text: Text): { sum: string; sentence: string } {
  const at = writtenBy(step);
  const [before = 0, digit = 0, carry = 0] = [step.before[at], step.after[at], step.carries[at]];
  switch (step.kind) {
    case 'ready':
      return { sum: '', sentence: fill(text.ready, { number: valueOf(step.before) }) };
    case 'digit':
      return {
        sum: `2 × ${before}${carry ? ` + ${carry}` : ''} = ${2 * before + carry}`,
        sentence: fill(step.carries[at + 1] ? text.carries : text.plain, { digit }),
      };
    case 'grow':
      return { sum: '', sentence: text.grows };
    case 'subtract':
      return { sum: `${before} − 1 = ${digit}`, sentence: fill(text.subtracts, { before }) };
  }
}

function drawArray(body: Element, step: DigitStep, text: Text): void {
  const { before, after, carries } = step;
  const length = Math.max(before.length, after.length, carries.lastIndexOf(1) + 1);
  const values = {
    index: (at: number) => at,
    before: (at: number) => before[at],
    carry: (at: number) => (carries[at] ? `+${carries[at]}` : undefined),
    after: (at: number) => after[at],
  };
  for (const name of ROWS) {
    const cells = Array.from({ length }, (_, at) => ({
      key: String(at),
      value: values[name](at) ?? '',
      active: at === writtenBy(step),
    }));
    const row = child(body, `div.${name}`, { role: 'row' });
    child(row, 'div.heading', { role: 'rowheader' }, text.rows[name]);
    join(child(row, 'div.cells'), 'div.cell', cells, (cell, { value, active }) => {
      patch(cell, { role: 'cell', 'data-active': active, 'data-empty': value === '' }, value);
    });
  }
}

/** Draws one step on the way to 2ⁿ − 1: the array before and after, the sum, and a sentence. */
export function drawDigits(picture: Element, step: DigitStep, n: number, text: Text): void {
  const head = child(picture, 'div.head');
  const reading = step.complete
    ? fill(text.reads, { number: valueOf(step.after) })
    : fill(text.midway, { number: valueOf(step.before) });
  child(head, 'strong.reading', {}, reading);
  child(head, 'span.progress', {}, fill(text.progress, { done: step.done, n }));

  const array = child(picture, 'div.array', {
    role: 'table',
    'aria-label': text.array,
    tabindex: 0,
  });
  drawArray(array, step, text);

  const { sum, sentence } = explain(step, text);
  const explanation = child(picture, 'p.explanation', {
    'aria-live': 'polite',
    'aria-atomic': 'true',
  });
  child(explanation, 'strong.sum', {}, sum);
  child(explanation, 'span.sentence', {}, ` ${sentence}`);
}
