import { expect, it } from 'vitest';
import { elapsedMs, formatElapsed, toggleTimer } from './timer.ts';

it('counts only while it runs', () => {
  const paused = toggleTimer({ bankedMs: 0, since: 1000 }, 6000);
  expect(elapsedMs(paused, 50_000)).toBe(5000);
  expect(elapsedMs(toggleTimer(paused, 50_000), 52_000)).toBe(7000);
});

it('shows minutes and seconds, past the hour too', () => {
  expect([0, 425_999, 4_500_000].map(formatElapsed)).toEqual(['00:00', '07:05', '75:00']);
});
