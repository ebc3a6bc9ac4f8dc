import { expect, test } from './fixtures.ts';

const tab = (scope, name) => scope.getByRole('button', { name, exact: true });
const expectCode = (scope, code) =>
  expect(scope.locator('[data-code][aria-pressed=true]:visible')).toHaveAttribute(
    'data-code',
    code,
  );

test('slides keep a language across stops, windows and lessons', async ({ page }) => {
  await page.goto('/en/lessons/to-code/present/#base-zero');
  await expectCode(page, 'cpp');
  const [speaker] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('s')]);
  await tab(speaker, 'Python').click();
  await expectCode(page, 'python');
  await expectCode(speaker.frameLocator('iframe'), 'python');
  await expect(page).toHaveURL(/\?code=python#base-zero$/);
  await speaker.close();

  await page.goto('/en/lessons/bug-clinic/present/#first-patient');
  await expectCode(page, 'python');
  await page.keyboard.press('PageDown');
  await expect(page).toHaveURL(/\?code=python#first-patient\.\w+$/);
  await expectCode(page, 'python');
});

test('a link’s language wins over the saved one, and does not replace it', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/en/explore/?n=3');
  await page.locator('[name=share]').click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  await tab(page, 'Java').click();

  await page.goto(shared);
  await page.keyboard.press('ArrowRight');
  await page.reload();
  await expectCode(page, 'cpp');
  await page.goto('/en/explore/?n=3');
  await expectCode(page, 'java');

  await page.goto('/en/lessons/to-code/?code=Python');
  await expect(page.locator('[data-open] [data-gaps]')).toHaveCount(4);
  await expect(page.locator('[data-code=python][aria-pressed=false]')).toHaveCount(0);
});
