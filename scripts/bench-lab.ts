// Time from pressing Run to the verdict in the lab, for a program that was edited just before.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { visitSite } from './visit.ts';

const ROUNDS = 5;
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

let edits = 0;

/** Each run has a new text, so that no compiled program is reused. */
async function timeRun(page: Page, name: string, disks: number): Promise<number> {
  const text = readFileSync(`content/listings/judge/${name}`, 'utf8') + '\n'.repeat(++edits);
  await page.setInputFiles('hanoi-lab [type=file]', {
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  });
  await page.fill('[name=stdin]', String(disks));
  return Number((await page.evaluate(pressRun)).toFixed(2));
}

await visitSite(async (browser, baseURL) => {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}`);
  const seconds: Record<string, object> = {};
  for (const [language, name] of Object.entries(FILES)) {
    const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
    await page.goto('/en/lab/');
    const first = await timeRun(page, name, 3);
    const warm = [];
    for (let round = 0; round < ROUNDS; round++) warm.push(await timeRun(page, name, 10));
    seconds[language] = {
      'first run': first,
      'warm, 10 disks (median)': warm.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)],
      '15 disks': await timeRun(page, name, 15),
      '20 disks': await timeRun(page, name, 20),
    };
    await page.close();
  }
  console.table(seconds);
});
