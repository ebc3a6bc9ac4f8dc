import { exercise, expect, test } from './fixtures.ts';

test.use({ reducedMotion: 'reduce' });

test('the board shows a wrong cut, and a third cut replaces the oldest', async ({ page }) => {
  await page.goto('/en/lessons/three-steps/');
  const cut = exercise(page, 'cut-the-moves');
  for (const number of [2, 4]) await cut.root.getByLabel(`Cut after move ${number}`).check();
  await cut.check('wrong', 'Cut later');
  await expect(cut.root.locator('hanoi-player')).toHaveAttribute('data-pegs', '3|2|1');
  await cut.root.getByLabel('Cut after move 3').check();
  await cut.check('right', '3 + 1 + 3');
});

test('the board carries out the reader’s plan, right or wrong', async ({ page }) => {
  await page.clock.install();
  await page.goto('/en/lessons/three-steps/');
  const plan = exercise(page, 'plan-five');
  for (const [name, value] of Object.entries({
    count: '4',
    aside: 'C',
    largest: 'C',
    backFrom: 'B',
    backTo: 'C',
  })) {
    await plan.root.locator(`[name=${name}]`).selectOption(value);
  }
  await plan.check('wrong', 'just where disk 5 needs to go');
  await page.clock.runFor(5000);
  await expect(plan.root.locator('.narration')).toContainText('it would lie on the smaller disk 1');
  await plan.root.locator('[name=aside]').selectOption('B');
  await plan.root.locator('[name=backTo]').selectOption('B');
  await plan.check('wrong', 'from B to B is no journey');
  await page.clock.runFor(5000);
  await expect(plan.root.locator('.narration')).toContainText('Disk 1 is already on B');
  await expect(plan.root.locator('hanoi-player')).toHaveAttribute('data-pegs', '|4,3,2,1|5');
  await plan.root.locator('[name=backTo]').selectOption('C');
  await plan.check('right');
  await page.clock.runFor(5000);
  await expect(plan.root.locator('hanoi-player')).toHaveAttribute('data-pegs', '||5,4,3,2,1');
});
