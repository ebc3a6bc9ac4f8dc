// Main-thread time for a step and for a seek in the explorer, at full speed and slowed down.
import type { Page } from '@playwright/test';
import { visitSite } from '../visit.ts';
import { timeActions, type Kind } from './actions.ts';
import { medianBy, openPage, rounded } from './common.ts';

const SIZES = [4, 10, 64, 100];
const ACTIONS = 90;
const ROUNDS = 7;
const SLOWDOWN = 4;

/** The least that a press can cost here: it changes one sentence on an empty page. */
const BARE_PAGE = `<p>0</p><button data-command="next"
  onclick="this.previousSibling.firstChild.data = 'This is press ' + (this.value++ % 9)">Next</button>`;

/** The median round. */
async function measure(page: Page, kind: Kind, n: number, slowdown?: number) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push(await timeActions(page, { kind, count: ACTIONS, n }, slowdown));
  }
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
