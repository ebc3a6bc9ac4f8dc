// Main-thread time per step and per seek in the explorer, and script bytes per page.
import type { Page } from '@playwright/test';
import { globSync } from 'node:fs';
import { cpus } from 'node:os';
import { scriptBytes } from './script-bytes.ts';
import { visitSite } from './visit.ts';

const SIZES = [4, 10, 64, 100];
const ACTIONS = 180;
const ROUNDS = 5;

type Kind = 'step' | 'seek';

/** Runs in the page: presses or seeks as a reader would, and lets each result be painted. */
async function act({ kind, count, n }: { kind: Kind; count: number; n: number }) {
  const find = (selector: string) => document.querySelector<HTMLInputElement>(selector);
  const [player, field] = [find('hanoi-player'), find('.move-field')];
  if (!player || !field) throw new Error('The explorer is not on this page');
  let seed = BigInt(n);
  for (let done = 0; done < count; done++) {
    if (kind === 'seek') {
      seed = (seed * 0x2360ed051fc65da44385df649fccf645n + 1n) % 2n ** 128n;
      field.value = String(seed >> BigInt(128 - n));
      field.dispatchEvent(new Event('change'));
    } else {
      const atEnd = player.dataset.step === player.dataset.steps;
      find(`[data-command=${atEnd ? 'start' : 'next'}]`)?.click();
    }
    await new Promise(requestAnimationFrame);
  }
}

/** The median, over the rounds, of all main-thread work per action: script, style, layout, paint. */
async function measure(page: Page, kind: Kind, n: number): Promise<number> {
  // Start a third of the way in, where the stack is deep and every peg is in use.
  await page.goto(`/en/explore/?n=${n}&move=${2n ** BigInt(n) / 3n}`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busySeconds = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
  };
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = await busySeconds();
    await page.evaluate(act, { kind, count: ACTIONS, n });
    times.push((((await busySeconds()) - before) * 1000) / ACTIONS);
  }
  await devtools.detach();
  return Number(times.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)]?.toFixed(2));
}

await visitSite(async (browser, baseURL) => {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}`);
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const times: Record<string, object> = {};
  for (const n of SIZES) {
    times[`n = ${n}`] = {
      'ms per step': await measure(page, 'step', n),
      'ms per seek': await measure(page, 'seek', n),
      elements: await page.locator('css=*').count(),
    };
  }
  console.table(times);

  const sizes: Record<string, object> = {};
  for (const file of globSync('en/**/index.html', { cwd: 'dist' }).sort()) {
    const path = `/${file.replaceAll('\\', '/').replace('index.html', '')}`;
    const bytes = await scriptBytes(await context.newPage(), path);
    sizes[path] = { 'KB of script, gzipped': Number((bytes / 1000).toFixed(1)) };
  }
  console.table(sizes);
});
