import { expect, it } from 'vitest';
import { messages } from './catalog.ts';
import { formatDuration } from './duration.ts';

it.each([
  [1n, '1 second', '1초'],
  [59n, '59 seconds', '59초'],
  [60n, '1 minute', '1분'],
  [63n, '1.1 minutes', '1.1분'],
  [4095n, '1.1 hours', '1.1시간'],
  [2n ** 20n - 1n, '12.1 days', '12.1일'],
  [2n ** 40n - 1n, '34,800 years', '34,800년'],
  [2n ** 50n - 1n, '35.7 million years', '3,570만 년'],
  [2n ** 64n - 1n, '585 billion years', '5,850억 년'],
])('writes %s seconds as %s', (seconds, en, ko) => {
  const written = ['en', 'ko'].map((language) =>
    formatDuration(seconds, messages('growth', language).duration, language),
  );
  expect(written).toEqual([en, ko]);
});
