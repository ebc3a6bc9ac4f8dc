import { playByKeys, playByTaps } from './board.ts';
import { exercise, expect, press, test } from './fixtures.ts';

test('any win solves a game, unless it asks for the fewest moves', async ({ page }) => {
  await page.goto('/en/lessons/rules/');
  const [two, three, seven] = ['win-two', 'win-three', 'win-in-seven'].map(
    (id) => exercise(page, id).root,
  );
  await playByTaps(two, 'AB AB');
  await expect(two.locator('.status')).toContainText('cannot go on disk 1');
  await playByTaps(two, 'AC BC');
  await expect(two.locator('.feedback')).toContainText('none can be spared');
  await playByKeys(three, 'AB BC AB CB AC BA BC AC');

  await playByKeys(seven, 'BA AC BA CA BC AB AC BC');
  await expect(seven).toHaveAttribute('data-state', 'wrong');
  await expect(seven).not.toHaveAttribute('data-solved');
  await press(seven, 'rewind');
  await playByKeys(seven, 'BC BA CA BC AB AC BC');
  for (const game of [two, three, seven]) await expect(game).toHaveAttribute('data-solved');

  await page.reload();
  await expect(two).toHaveAttribute('data-pegs', '||2,1');
  await expect(two.getByText('Solved', { exact: true })).toBeVisible();
});

test('a game from a muddled start is restarted, and won the shortest way', async ({ page }) => {
  await page.goto('/ko/lessons/any-move/');
  const { root } = exercise(page, 'finish-from-here');
  await playByKeys(root, 'CA AB AC BA BC AC');
  await expect(root).toHaveAttribute('data-state', 'wrong');
  await press(root, 'restart');
  await playByKeys(root, 'CB AC BA BC AC');
  await expect(root).toHaveAttribute('data-solved');
});

test('a game survives a reload, and does not count when finished for the reader', async ({
  page,
}) => {
  await page.goto('/ko/lessons/rules/');
  const { root } = exercise(page, 'win-two');
  await playByKeys(root, 'AB AC');
  await page.reload();
  await expect(root).toHaveAttribute('data-pegs', '|1|2');
  await press(root, 'finish');
  await expect(root).toHaveAttribute('data-state', 'revealed');
  await page.reload();
  await expect(root).toHaveAttribute('data-state', 'revealed');
  await expect(root).not.toHaveAttribute('data-solved');
});
