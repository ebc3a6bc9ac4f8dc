import { expect, it, vi } from 'vitest';
import { addressWriter } from './history.ts';

it('stays under the browsers’ limit while a key is held, and ends on the last address', () => {
  vi.useFakeTimers();
  const writes = [];
  const write = addressWriter((search) => writes.push({ search, time: Date.now() }));
  for (let step = 0; step < 3000; step++) {
    write(`?step=${step}`);
    vi.advanceTimersByTime(30);
  }
  vi.runAllTimers();
  const busiest = Math.max(
    ...writes.map(
      ({ time }) =>
        writes.filter((other) => other.time >= time && other.time < time + 30_000).length,
    ),
  );
  expect(busiest).toBeLessThan(100);
  expect([writes[0].search, writes.at(-1).search]).toEqual(['?step=0', '?step=2999']);
  vi.useRealTimers();
});
