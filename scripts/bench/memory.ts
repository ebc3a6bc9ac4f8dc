// What the explorer holds while it plays 20,000 steps at 64 disks.
import type { HanoiPlayer } from '../../src/widgets/player/element.ts';
import { visitSite } from '../visit.ts';
import { holdings, openPage } from './common.ts';

const MARKS = [2000, 10_000, 20_000];

/** Runs in the page. Play takes its first step at once, so pressing it again hurries the clock. */
async function playTo(player: HanoiPlayer, last: number): Promise<void> {
  while (player.cursor.step < last) {
    player.play();
    if (player.cursor.step % 20n === 0n) await new Promise(requestAnimationFrame);
  }
  player.pause();
}

await visitSite(async (browser, baseURL) => {
  const page = await openPage(browser, baseURL);
  await page.goto('/en/explore/?n=64');
  const player = page.locator('hanoi-player');
  const table: Record<string, object> = {};
  for (const mark of MARKS) {
    await player.evaluate(playTo, mark);
    table[`after ${(await player.getAttribute('data-step')) ?? ''} steps`] = await holdings(page);
  }
  console.table(table);
});
