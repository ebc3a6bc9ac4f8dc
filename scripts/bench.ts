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
async function measure(
  page: Page,
  kind: Kind,
  n: number,
): Promise<{ all: number; script: number }> {
  // Start a third of the way in, where the stack is deep and every peg is in use.
  await page.goto(`/en/explore/?n=${n}&move=${2n ** BigInt(n) / 3n}`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const seconds = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const read = (wanted: string) => metrics.find(({ name }) => name === wanted)?.value ?? NaN;
    return { all: read('TaskDuration'), script: read('ScriptDuration') };
  };
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = await seconds();
    await page.evaluate(act, { kind, count: ACTIONS, n });
    const after = await seconds();
    const perAction = (part: keyof typeof after) =>
      Number((((after[part] - before[part]) * 1000) / ACTIONS).toFixed(1));
    rounds.push({ all: perAction('all'), script: perAction('script') });
  }
  await devtools.detach();
  return rounds.sort((a, b) => a.all - b.all)[Math.floor(ROUNDS / 2)] ?? { all: NaN, script: NaN };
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
    const [step, seek] = [await measure(page, 'step', n), await measure(page, 'seek', n)];
    times[`n = ${n}`] = {
      'ms per step': step.all,
      'step, script only': step.script,
      'ms per seek': seek.all,
      'seek, script only': seek.script,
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
