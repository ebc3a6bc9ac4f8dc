import { expect, it } from 'vitest';
import { ANSWERS, readAnswer } from './answers.ts';

const answer = { entries: [['answer', '15']], request: 'check' };

it.each([
  null,
  'text',
  {},
  { entries: { answer: '15' } },
  { entries: [['answer']] },
  { entries: [['answer', 15]] },
  { ...answer, request: 'run' },
  { ...answer, shownAt: 'today' },
])('reads nothing from the damaged answer %j, and the others still open', (damaged) => {
  const stored = { 'rules/one': damaged, 'rules/two': answer };
  expect(ANSWERS.isValid(stored)).toBe(true);
  expect(Object.values(stored).map((each) => readAnswer(each))).toEqual([undefined, answer]);
});

it('keeps a shown answer until the end of its day', () => {
  const shown = { ...answer, shownAt: new Date(2030, 0, 1, 9).getTime() };
  expect(readAnswer(shown, new Date(2030, 0, 1, 23, 59))).toBe(shown);
  expect(readAnswer(shown, new Date(2030, 0, 2, 0, 1))).toBeUndefined();
});

it('imports answers beside the reader’s own, and never over them', () => {
  expect(ANSWERS.merge({ a: answer }, { a: {}, b: answer })).toEqual({ a: answer, b: answer });
});
