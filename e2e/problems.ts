import { globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect } from './fixtures.ts';

const ROOT = join(import.meta.dirname, '..');

/** Every problem, by its folder. */
export const PROBLEMS = globSync('src/problems/*/view.ts', { cwd: ROOT })
  .map((path) => basename(dirname(path)))
  .sort();

export const wordsOf = (problem, language = 'en') =>
  JSON.parse(readFileSync(join(ROOT, `content/problems/${problem}/${language}.json`), 'utf8'));

/** Opens the explorer, and gives the player once the problem and its listing have arrived. */
export async function openProblem(page, problem, search = '', path = '/en/explore/') {
  await page.goto(`${path}?problem=${problem}&${search}`);
  const player = page.locator('hanoi-player');
  await expect(player).toHaveAttribute('data-problem', problem);
  await expect(player.locator('.listing')).toBeAttached();
  return player;
}

export async function pickProblem(page, problem) {
  await page.locator('[name=problem]').click();
  await page.locator(`.problem-picker [value=${problem}]`).click();
}
