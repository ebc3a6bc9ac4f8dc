import { expect, test } from './fixtures.ts';

const pageCount = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

test('a class set prints one side for each sheet and each key', async ({ page }) => {
  for (const [language, format] of [
    ['en', 'Letter'],
    ['ko', 'A4'],
  ]) {
    await page.goto(`/${language}/teach/worksheet/?seed=7&students=2`);
    await expect(page.locator('h2')).toHaveText([/7/, /8/, /7/, /8/]);
    expect(pageCount(await page.pdf({ format }))).toBe(4);
  }
  const [sheet, key] = await page.locator('[data-seed="7"]').all();
  await expect(key.locator('.stack-task .gap:not(:empty)')).toHaveCount(20);
  await expect(key.locator('.stack-task code').first()).toHaveText('hanoi(1,B,C,A)');
  await expect(sheet.locator('.box:not([data-given]) .gap:not(:empty)')).toHaveCount(0);
  await expect(sheet.locator('.move .gap:empty')).toHaveCount(21);
});

test('a bad seed is explained, and a good one goes into the address', async ({ page }) => {
  await page.goto('/en/teach/worksheet/?seed=<b>x');
  await expect(page.getByRole('alert')).toHaveText(/seed=<b>x .* from 1 to 99,999/);
  const seed = page.getByLabel('Seed');
  await seed.fill('42');
  await seed.press('Enter');
  await expect(page).toHaveURL(/\?seed=42$/);
  await seed.fill('4.5');
  await seed.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(/“4.5” will not do/);
  await expect(page.locator('h2')).toHaveText(['Worksheet 42', 'Answer key 42']);
});

test('a new class set repeats no task and comes back from its address; an old one stays', async ({
  page,
}) => {
  const seeds = () =>
    page.locator('[data-seed]').evaluateAll((all) => all.map(({ dataset }) => dataset.seed));
  await page.goto('/en/teach/worksheet/?seed=101&pages=sheets');
  const students = page.locator('hanoi-stepper input');
  await students.fill('30');
  await students.press('Enter');
  await expect(page).toHaveURL(/\?seed=101&students=30&set=varied&pages=sheets$/);
  for (const task of ['tree', 'moves', 'stack']) {
    expect(new Set(await page.locator(`.${task}-task > p`).allTextContents()).size).toBe(30);
  }
  const printed = await seeds();
  await page.reload();
  await page.getByLabel('Pages to print').selectOption('keys');
  await expect(page.locator('h2').first()).toHaveText('Answer key 101');
  expect(await seeds()).toEqual(printed);

  await page.goto('/en/teach/worksheet/?seed=101&students=3');
  await page.getByLabel('Pages to print').selectOption('keys');
  await expect(page).toHaveURL(/\?seed=101&students=3&pages=keys$/);
  expect(await seeds()).toEqual(['101', '102', '103']);
});
