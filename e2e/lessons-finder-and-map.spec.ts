import { centreOf, playByTaps } from './board.ts';
import { expect, press, test } from './fixtures.ts';

test('any move of 64 disks is found, and the counter keeps step with the board', async ({
  page,
}) => {
  await page.goto('/en/lessons/any-move/');
  const finder = page.locator('#sixty-four hanoi-move-finder');
  const field = finder.getByRole('textbox');
  await field.click();
  await page.keyboard.type('2^63\n');
  await expect(finder.locator('.sentence')).toContainText('takes disk 64 from A to C');
  await expect(field).toHaveValue('9,223,372,036,854,775,808');
  await page.keyboard.press('Tab');
  await expect(finder.locator(':focus')).toHaveCount(1);
  await field.fill('18446744073709551616');
  await field.press('Enter');
  await expect(finder.getByRole('alert')).toContainText('1 to 18,446,744,073,709,551,615');

  const counter = page.locator('#binary hanoi-move-finder');
  await counter.getByRole('slider').fill('11');
  await counter.getByRole('button', { name: 'The move after' }).click();
  await expect(counter.locator('.now [data-colour]')).toHaveText([...'01100']);
  await expect(counter.locator('.sentence')).toContainText('disk 3 moves');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('the map and its board follow each other', async ({ page }) => {
    await page.goto('/en/lessons/any-move/');
    const figure = page.locator('#map hanoi-position-map');
    await playByTaps(figure, 'AB', 'tap');
    await expect
      .poll(async () => Math.round((await centreOf(figure.locator('.here'))).x))
      .toBe(Math.round((await centreOf(figure.locator('[data-position="2|1|"]'))).x));
    await figure.getByRole('application').press('ArrowRight');
    await expect(figure).toHaveAttribute('data-pegs', '|1|2');
    await figure.locator('[data-position="|2,1|"]').tap();
    await expect(figure.locator('.play-board svg')).toHaveAccessibleName(/Peg B holds disks 2, 1/);

    const pair = page.locator('#between hanoi-position-map');
    await expect(pair.locator('.way')).toHaveText([/twice: 5 to go/, /once: 7 to go/]);
    await press(pair, 'follow');
    await expect(pair).toHaveAttribute('data-pegs', '|3|2,1');
    await press(pair, 'plant');
    await pair.locator('[data-position="3||2,1"]').tap();
    await expect(pair.locator('.way').first()).toHaveText('Moving disk 3 once: 1 to go');
  });
});
