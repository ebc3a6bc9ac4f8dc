import { exercise, expect, press, test } from './fixtures.ts';

test('three steps: each exercise explains a wrong answer and accepts the right one', async ({
  page,
}) => {
  await page.goto('/en/lessons/three-steps/');

  const choice = exercise(page, 'where-are-the-others');
  await choice.check('open', 'Pick one');
  await choice.root.getByLabel('Both on C').check();
  await choice.check('wrong', 'has to go underneath');
  await choice.root.getByLabel('Both on B').check();
  await choice.check('right', 'Only B is left');

  const cut = exercise(page, 'cut-the-moves');
  for (const number of [2, 4]) await cut.root.getByLabel(`Cut after move ${number}`).check();
  await cut.check('wrong', 'Cut later');
  await expect(cut.root.locator('hanoi-player')).toHaveAttribute('data-pegs', '3|2|1');
  await cut.root.getByLabel('Cut after move 3').check();
  await cut.check('right', '3 + 1 + 3');

  const count = exercise(page, 'four-disks');
  for (const [typed, state, feedback] of [
    ['lots', 'open', '“lots”'],
    ['14', 'wrong', 'a move of its own'],
    [' １５ ', 'right', '7 + 1 + 7'],
  ]) {
    await count.root.getByRole('textbox').fill(typed);
    await count.check(state, feedback);
  }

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
  await expect(plan.root.locator('.narration')).toContainText('it would lie on the smaller disk 1');
  await plan.root.locator('[name=aside]').selectOption('B');
  await plan.check('right');
  await expect(plan.root.locator('hanoi-player')).toHaveAttribute('data-pegs', '||5,4,3,2,1');
});

test('hint, reveal and retry are always there', async ({ page }) => {
  await page.goto('/ko/lessons/three-steps/');
  const { root } = exercise(page, 'four-disks');
  await root.getByRole('button', { name: '힌트' }).click();
  await expect(root.getByRole('status')).toContainText('몇 번이 들까요');
  await root.getByRole('button', { name: '정답 보기' }).click();
  await expect(root.getByRole('textbox')).toHaveValue('15');
  await expect(root).not.toHaveAttribute('data-solved');
  await root.getByRole('button', { name: '다시 풀기' }).click();
  await expect(root.getByRole('textbox')).toHaveValue('');
  await expect(root).toHaveAttribute('data-state', 'open');
});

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

test('changing language keeps the place in a lesson', async ({ page }) => {
  await page.goto('/en/lessons/three-steps/#unfold');
  await page.getByRole('link', { name: '한국어' }).click();
  await expect(page).toHaveURL('/ko/lessons/three-steps/#unfold');
});

test('new rules: each exercise explains a wrong answer and accepts the right one', async ({
  page,
}) => {
  await page.goto('/en/lessons/new-rules/');
  for (const [id, wrong, why, right] of [
    ['first-bundle', 'To B', 'they would block it', 'To C'],
    ['cyclic-shape', 'three steps', 'against the direction', 'five steps'],
  ]) {
    const { root, check } = exercise(page, id);
    await root.getByLabel(wrong).check();
    await check('wrong', why);
    await root.getByLabel(right).check();
    await check('right');
  }
  for (const [id, wrong, why, right] of [
    ['how-many-bundles', '2', 'classic plan', '3'],
    ['adjacent-four', '79', 'moves twice', '80'],
    ['park-three', '15', 'only three pegs', '17'],
  ]) {
    const { root, check } = exercise(page, id);
    await root.getByRole('textbox').fill(wrong);
    await check('wrong', why);
    await root.getByRole('textbox').fill(right);
    await check('right');
  }
});
