import type { Browser, Page } from '@playwright/test';

/** A laptop's window, with nothing being saved for offline use behind it. */
export const openPage = (browser: Browser, baseURL: string): Promise<Page> =>
  browser.newPage({ baseURL, viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });

export function medianBy<Round>(rounds: readonly Round[], value: (round: Round) => number): Round {
  const middle = rounds.toSorted((a, b) => value(a) - value(b))[Math.floor(rounds.length / 2)];
  if (middle === undefined) throw new RangeError('Nothing was measured');
  return middle;
}

export const rounded = (row: Record<string, number>, digits = 1): Record<string, number> =>
  Object.fromEntries(Object.entries(row).map(([name, value]) => [name, +value.toFixed(digits)]));

/** What a page holds after a forced collection. Nodes include any that are detached but alive. */
export async function holdings(page: Page): Promise<Record<string, number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return rounded(
    { 'heap, MB': usedSize / 1e6, 'DOM nodes': nodes, listeners: jsEventListeners },
    2,
  );
}
