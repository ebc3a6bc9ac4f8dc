import { readFileSync } from 'node:fs';
import { expect, press, test } from './fixtures.ts';

test('in a lesson the keys go to the focused figure only', async ({ page }) => {
  await page.goto('/en/lessons/three-steps/');
  const [first, other] = ['seven-moves', 'bundles'].map((id) =>
    page.locator(`#${id} hanoi-player`),
  );
  await page.keyboard.press('ArrowRight');
  await press(other, 'fold-all');
  await page.keyboard.press('ArrowRight');
  await expect(other).toHaveAttribute('data-pegs', '3|2,1|');
  await expect(first).toHaveAttribute('data-step', '0');
  await other.getByRole('link').click();
  await expect(page).toHaveURL('/en/explore/?n=3&step=10&unfold=1');
});

test('a programming language is chosen once, for every figure and the next lesson', async ({
  page,
}) => {
  const others = page.locator('[data-code]:not([data-code=python])[aria-pressed=true]');
  await page.goto('/en/lessons/to-code/');
  const tab = page.locator('#recap').getByRole('button', { name: 'Python' });
  await tab.scrollIntoViewIfNeeded();
  const { y } = await tab.boundingBox();
  await tab.click();
  await expect(others).toHaveCount(0);
  expect(Math.abs((await tab.boundingBox()).y - y)).toBeLessThan(1);

  await page.goto('/en/lessons/bug-clinic/');
  await expect(others).toHaveCount(0);
  await expect(page.locator('#first-patient .listing')).toContainText('def hanoi');
  await expect(page.locator('#first-patient').getByRole('link')).toHaveAttribute('href', /python/);
});

test('Copy takes the whole program, without its markers', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/en/lessons/to-code/');
  const figure = page.locator('#recap hanoi-code');
  await figure.getByRole('button', { name: 'Python' }).click();
  await figure.getByRole('button', { name: 'Copy' }).click();
  await expect(figure.getByRole('status')).toContainText('Copied');
  const source = readFileSync('content/listings/classic/hanoi.py', 'utf8');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.replaceAll('\r', '')).toBe(source.replace(/^# @\w+\n| +# @\w+/gm, ''));
});

test('on a phone a figure’s readout stays beside its buttons', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/en/lessons/three-steps/');
  for (const beat of ['#unfold', '#any-height']) {
    const next = await page.locator(`${beat} [data-command=next]`).boundingBox();
    const readout = await page.locator(`${beat} [data-readout]`).boundingBox();
    expect(readout.x).toBeGreaterThan(next.x + next.width);
    expect(readout.x + readout.width).toBeLessThan(360);
  }
});

test('Ctrl and the wheel zoom a figure’s tree', async ({ page }) => {
  await page.goto('/en/lessons/three-steps/#unfold');
  const tree = page.locator('#unfold').getByRole('tree');
  const width = async () => (await tree.boundingBox()).width;
  const before = await width();
  await tree.hover();
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await expect.poll(width).toBeGreaterThan(before * 1.2);
});
