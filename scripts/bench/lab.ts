// The lab's time from Run to the verdict, and what it holds after many runs.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { visitSite } from '../visit.ts';
import { holdings, medianBy, openPage } from './common.ts';

const ROUNDS = 5;
const RUNS = 50;
/** The browser gives a busy worker two seconds before it ends it. */
const SETTLE_MS = 3000;
const FILES = { JavaScript: 'judge.js', Python: 'judge.py', 'C++': 'judge.cpp' };

/** Runs in the page. The time includes drawing the run in the player. */
async function pressRun(): Promise<number> {
  const lab = document.querySelector<HTMLElement>('hanoi-lab');
  const start = performance.now();
  lab?.querySelector<HTMLElement>('[data-command=run]')?.click();
  do await new Promise(requestAnimationFrame);
  while (lab?.hasAttribute('data-busy'));
  if (lab?.dataset.verdict !== 'optimal')
    throw new Error(`The verdict was ${lab?.dataset.verdict ?? 'none'}`);
  return (performance.now() - start) / 1000;
}

async function open(page: Page, name: string, text: string): Promise<void> {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.setInputFiles('hanoi-lab [type=file]', file);
  await page.getByText(`Opened ${name}`).waitFor();
}

let edits = 0;

/** Each run has a new text, so that no compiled program is reused. */
async function timeRun(page: Page, name: string, disks: number): Promise<number> {
  const text = readFileSync(`content/listings/judge/${name}`, 'utf8');
  await open(page, name, text + ' '.repeat(++edits));
  await page.fill('[name=stdin]', String(disks));
  return Number((await page.evaluate(pressRun)).toFixed(2));
}

/** Starts an endless loop and stops it, which costs a frame and its worker. */
async function stopRun(page: Page): Promise<void> {
  await open(page, 'loop.js', 'for (;;);');
  await page.click('[data-command=run]');
  await page.getByText('Running…').waitFor();
  await page.click('[data-command=stop]');
}

async function labHoldings(page: Page) {
  await page.waitForTimeout(SETTLE_MS);
  const held = await holdings(page);
  return { ...held, workers: page.workers().length, frames: page.frames().length - 1 };
}

/** Five runs: each language, one that is stopped, and the one after that. */
async function runEach(page: Page): Promise<void> {
  for (const name of Object.values(FILES)) await timeRun(page, name, 10);
  await stopRun(page);
  await timeRun(page, FILES.JavaScript, 10);
}

await visitSite(async (browser, baseURL) => {
  const seconds: Record<string, object> = {};
  for (const [language, name] of Object.entries(FILES)) {
    const page = await openPage(browser, baseURL);
    await page.goto('/en/lab/');
    const first = await timeRun(page, name, 3);
    const warm = [];
    for (let round = 0; round < ROUNDS; round++) warm.push(await timeRun(page, name, 10));
    seconds[language] = {
      'first run': first,
      'warm, 10 disks (median)': medianBy(warm, Number),
      '15 disks': await timeRun(page, name, 15),
      '20 disks': await timeRun(page, name, 20),
    };
    await page.close();
  }
  console.table(seconds);

  const page = await openPage(browser, baseURL);
  await page.goto('/en/lab/');
  const held: Record<string, object> = {};
  for (let runs = 5; runs <= 10 + RUNS; runs += 5) {
    await runEach(page);
    if ((runs - 10) % (RUNS / 2) === 0) held[`after ${runs} runs`] = await labHoldings(page);
  }
  console.table(held);
});
