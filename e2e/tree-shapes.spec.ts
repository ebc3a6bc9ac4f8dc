import { loadShape } from '../scripts/load-shape.ts';
import { SHAPES } from '../src/testing/shapes.ts';
import { expect, press, test } from './fixtures.ts';
import { textsSmallerThan } from './measure.ts';

test('any shape of run stays small, and a click or a key opens a gap', async ({ page }) => {
  await page.goto('/en/explore/');
  const player = page.locator('hanoi-player');
  for (const shape of Object.keys(SHAPES).reverse()) {
    await loadShape(page, shape);
    await press(player, 'next');
    expect(await page.locator('css=*').count(), shape).toBeLessThan(2000);
    expect(await page.evaluate(textsSmallerThan, 12), shape).toEqual([]);
  }

  // The last shape was the call with 20,000 children, of which number 10,001 is running.
  const tree = player.getByRole('tree');
  const child = (number) => tree.locator(`[aria-posinset="${number}"][aria-setsize="20000"]`);
  await expect(child(10_001)).toHaveAttribute('aria-selected', 'true');
  await expect(child(10_003)).toHaveCount(0);
  await tree.locator('[data-gap]').last().click();
  await expect(child(10_003)).toBeVisible();

  await tree.focus();
  for (const key of ['Home', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(child(10_003)).toHaveCount(0);
  await expect(tree).toHaveAttribute(
    'aria-activedescendant',
    await child(10_002).getAttribute('id'),
  );
  await expect(player).toHaveAttribute('data-step', '20002');
});
