import { expect, it } from 'vitest';
import { lineNumbers } from '../../course/code-facts.ts';
import { positionsFor } from '../../hanoi/practice.ts';
import { ASKS, predictionAt } from '../../hanoi/prediction.ts';
import { solve } from '../../hanoi/puzzles.ts';
import { messages } from '../../i18n/catalog.ts';
import { LANGUAGES } from '../../i18n/languages.ts';
import { splitAtCalls, wordPrediction } from './wording.ts';

const lines = lineNumbers('classic');

it.each(LANGUAGES)('words every practice position in %s, with choices that differ', (language) => {
  const text = messages('tracing', language).predict;
  for (const position of ASKS.flatMap(positionsFor)) {
    const prediction = predictionAt(solve(position).trace, BigInt(position.step), position.ask);
    const { choices, explanation } = wordPrediction(prediction, lines, text);
    expect(new Set(choices.map(({ label }) => label)).size).toBe(choices.length);
    expect(choices.filter(({ objection }) => !objection)).toHaveLength(1);
    expect(explanation).not.toBe('');
  }
});

it('finds the calls in a sentence, and leaves other brackets alone', () => {
  expect(splitAtCalls('hanoi(2, A, B, C) 호출이 자기 값(n=2)으로')).toEqual([
    '',
    'hanoi(2, A, B, C)',
    ' 호출이 자기 값(n=2)으로',
  ]);
});
