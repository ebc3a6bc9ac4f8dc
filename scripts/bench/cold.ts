// The first presses after loading, from the middle of a run, beside the released commit's.
import type { Browser, Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { SHAPES, type Shape } from '../../src/testing/shapes.ts';
import { loadShape } from '../load-shape.ts';
import { serveSite, visitSite } from '../visit.ts';
import { timeActions } from './actions.ts';
import { medianBy, openPage, rounded } from './common.ts';
import { RELEASE, releasedSite } from './release.ts';

const PRESSES = 24;
const ROUNDS = 7;
/** What the release lacks is compared with its Hanoi of this size. */
const STAND_IN = 8;

type Opening = (page: Page) => Promise<unknown>;

const hanoi =
  (n: number): Opening =>
  (page) =>
    page.goto(`/en/explore/?n=${n}&move=${2n ** BigInt(n - 1)}`);

async function openProblem(page: Page, name: string): Promise<void> {
  const player = page.locator(`hanoi-player[data-problem=${name}]`);
  await page.goto(`/en/explore/?problem=${name}`);
  await player.evaluate((element: HTMLElementTagNameMap['hanoi-player']) => {
    element.load({ ...element.setup, step: element.cursor.run.trace.steps / 2n });
  });
}

async function openShape(page: Page, shape: Shape): Promise<void> {
  await page.goto('/en/explore/');
  await loadShape(page, shape);
}

/** Each visit has a process of its own, in which no code has been compiled yet. */
async function visit(browser: Browser, baseURL: string, open: Opening) {
  const page = await openPage(browser, baseURL);
  await open(page);
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
  const times = await timeActions(page, { kind: 'step', count: PRESSES });
  const elements = await page.evaluate(() => document.querySelectorAll('*').length);
  await page.close();
  return { ...times, elements };
}

const release = await serveSite(releasedSite());
await visitSite(async (browser, baseURL) => {
  const table: Record<string, object> = {};
  /** The two builds take turns, so that a busy machine slows both alike. */
  async function compare(name: string, present: Opening, released = hanoi(STAND_IN)) {
    const pairs = [];
    for (let round = 0; round < ROUNDS; round++) {
      const then = await visit(browser, release.baseURL, released);
      const now = await visit(browser, baseURL, present);
      pairs.push({ then, now, ratio: now.all / then.all });
    }
    const { then, now, ratio } = medianBy(pairs, (pair) => pair.ratio);
    const ratios = pairs.map((pair) => pair.ratio);
    table[name] = {
      ...rounded({ ratio, least: Math.min(...ratios), most: Math.max(...ratios) }, 2),
      ...rounded({ 'ms a step': now.all, [`ms in ${RELEASE}`]: then.all, elements: now.elements }),
    };
  }

  for (const n of [4, 8, 100]) await compare(`hanoi, ${n} disks`, hanoi(n), hanoi(n));
  for (const name of readdirSync('content/problems').filter((each) => each !== 'hanoi')) {
    await compare(`${name} *`, (page) => openProblem(page, name));
  }
  for (const shape of Object.keys(SHAPES) as Shape[]) {
    await compare(`${shape} *`, (page) => openShape(page, shape));
  }
  console.table(table);
  console.log(`* Compared with Hanoi of ${STAND_IN} disks in ${RELEASE}, which lacks this.`);
}).finally(() => release.server.close());
