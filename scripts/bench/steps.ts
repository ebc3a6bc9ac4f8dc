// Main-thread time for a step and for a seek in the explorer, at full speed and slowed down.
import type { Page } from '@playwright/test';
import { visitSite } from '../visit.ts';
import { medianBy, openPage, rounded } from './common.ts';

const SIZES = [4, 10, 64, 100];
const ACTIONS = 90;
const ROUNDS = 7;
const SLOWDOWN = 4;

/** The least that a press can cost here: it changes one sentence on an empty page. */
const BARE_PAGE = `<p>0</p><button data-command="next"
  onclick="this.previousSibling.firstChild.data = 'This is press ' + (this.value++ % 9)">Next</button>`;

type Kind = 'step' | 'seek';

/** Runs in the page: presses or seeks as a reader would, and lets each result be painted. */
async function act({ kind, count, n }: { kind: Kind; count: number; n: number }) {
  const find = (selector: string) => document.querySelector<HTMLInputElement>(selector);
  const [start, next] = [find('[data-command=start]'), find('[data-command=next]')];
  const field = find('.move-field');
  let seed = BigInt(n);
  for (let done = 0; done < count; done++) {
    if (kind === 'seek' && field) {
      seed = (seed * 0x2360ed051fc65da44385df649fccf645n + 1n) % 2n ** 128n;
      field.value = String(seed >> BigInt(128 - n));
      field.dispatchEvent(new Event('change'));
    } else if (kind === 'step' && next) (next.ariaDisabled ? start : next)?.click();
    else throw new Error(`This page has nothing to ${kind} with`);
    await new Promise(requestAnimationFrame);
  }
}

/** Milliseconds of the main thread's processor time for each action, in the median round. */
async function measure(page: Page, kind: Kind, n: number, slowdown = 1) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  async function clocks() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return (name: string) => metrics.find((one) => one.name === `${name}Duration`)?.value ?? NaN;
  }
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = await clocks();
    await page.evaluate(act, { kind, count: ACTIONS, n });
    const after = await clocks();
    const spent = (name: string) => ((after(name) - before(name)) * 1000) / ACTIONS;
    const layout = spent('RecalcStyle') + spent('Layout');
    rounds.push({ all: spent('Task'), script: spent('Script'), layout });
  }
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devtools.detach();
  return medianBy(rounds, ({ all }) => all);
}

await visitSite(async (browser, baseURL) => {
  const page = await openPage(browser, baseURL);
  async function inExplorer(kind: Kind, n: number, slowdown?: number) {
    // A third of the way in, the stack is deep and every peg is in use.
    await page.goto(`/en/explore/?n=${n}&move=${2n ** BigInt(n) / 3n}`);
    return measure(page, kind, n, slowdown);
  }

  const table: Record<string, object> = {};
  for (const n of SIZES) {
    const step = await inExplorer('step', n);
    table[`n = ${n}`] = rounded({
      'ms a step': step.all,
      script: step.script,
      'style, layout': step.layout,
      'paint, other': step.all - step.script - step.layout,
      [`slowed ${SLOWDOWN}×`]: (await inExplorer('step', n, SLOWDOWN)).all,
      'ms a seek': (await inExplorer('seek', n)).all,
      [`seek, slowed ${SLOWDOWN}×`]: (await inExplorer('seek', n, SLOWDOWN)).all,
      elements: await page.locator('css=*').count(),
    });
  }
  await page.goto('/en/explore/?n=4&views=code');
  table['n = 4, code alone'] = rounded({ 'ms a step': (await measure(page, 'step', 4)).all });
  await page.goto('about:blank');
  await page.setContent(BARE_PAGE);
  table['a bare page'] = rounded({ 'ms a step': (await measure(page, 'step', 0)).all });
  console.table(table);
});
