import { readFileSync } from 'node:fs';
import { playByKeys } from './board.ts';
import { exercise, expect, test } from './fixtures.ts';

const KEY = 'hanoi-unfolded:progress';
const card = (page, slug) => page.locator(`a[data-lesson=${slug}]`);
const upload = (page, text) =>
  page
    .locator('hanoi-progress input')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function solve(page, id, answer) {
  const { root, check } = exercise(page, id);
  await root.getByRole('textbox').fill(answer);
  await check('right');
}

test('two tabs add up, and the home page continues where the reader stopped', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await page.goto('/en/lessons/three-steps/');
  await other.goto('/ko/lessons/new-rules/');
  await solve(other, 'park-three', '17');
  await other.close();
  await solve(page, 'four-disks', '15');
  await page.goto('/en/lessons/three-steps/#unfold');
  await expect(page.locator('#contents [aria-current]')).toHaveText('Unfold, all the way down');
  await page.goto('/en/');
  await expect(card(page, 'three-steps')).toContainText('1 of 4 solved');
  await expect(card(page, 'new-rules')).toContainText('1 of 5 solved');
  await page.getByRole('link', { name: 'Continue: Three steps' }).click();
  await expect(page).toHaveURL(/three-steps\/#unfold$/);
  await expect(exercise(page, 'four-disks').root).toHaveAttribute('data-solved');
});

test('a version 1 file imports, exports whole, and resets', async ({ page }) => {
  const file =
    '{"version":1,"data":{"solved":["three-steps/plan-five"],"place":{"lesson":"three-steps","beat":"cut"}}}';
  await page.goto('/en/lessons/');
  await upload(page, `\ufeff${file}\r\n`);
  await expect(card(page, 'three-steps')).toContainText('1 of 4');
  await upload(page, '{"solved":"all"}');
  await expect(page.locator('.outcome')).toContainText('mine.json is not a progress file');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(file);
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Reset' }).click();
  await expect(card(page, 'three-steps')).not.toContainText('solved');
});

test('Reset also erases the saved game and the best scores', async ({ page }) => {
  const game = page.locator('hanoi-game');
  await page.goto('/en/play/');
  await playByKeys(game, 'AC AB CB AC BA BC AC');
  await expect(game.locator('[data-score=best]')).toHaveText('7');
  await page.goto('/en/lessons/');
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Reset' }).click();
  await page.goto('/en/play/');
  await expect(game).toHaveAttribute('data-pegs', '3,2,1||');
  await expect(game.locator('[data-score=best]')).toHaveText('–');
});

for (const [stored, notice] of [
  ['{"vers', 'cannot be read'],
  ['{"version":2,"data":[]}', 'newer version'],
]) {
  test(`stored data that says “${notice}” is kept`, async ({ page }) => {
    await page.goto('/en/');
    await page.evaluate((entry) => localStorage.setItem(...entry), [KEY, stored]);
    await page.goto('/en/lessons/three-steps/');
    await solve(page, 'four-disks', '15');
    await page.goto('/en/');
    await expect(page.locator('hanoi-progress')).toContainText(notice);
    expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(stored);
  });
}

test('blocked storage breaks nothing', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  });
  await page.goto('/en/lessons/three-steps/');
  await solve(page, 'four-disks', '15');
  await page.goto('/en/');
  await expect(page.locator('hanoi-progress')).toContainText('does not let the site store');
});
