import { centreOf, playByKeys, playByTaps } from './board.ts';
import { exercise, expect, press, test } from './fixtures.ts';

async function answerNumber(page, id, { wrong, why, right }) {
  const { root, check } = exercise(page, id);
  await root.getByRole('textbox').fill(wrong);
  await check('wrong', why);
  await root.getByRole('textbox').fill(right);
  await check('right');
}

/** Opens a lesson, and gives a way to ask which exercises have reported being solved. */
async function openLesson(page, path) {
  await page.goto(path);
  await page.evaluate(() => {
    window.solved = [];
    addEventListener('exercisesolved', ({ target }) => window.solved.push(target.dataset.exercise));
  });
  return () => page.evaluate(() => window.solved);
}

test('the rules: every exercise', async ({ page }) => {
  const solved = await openLesson(page, '/en/lessons/rules/');
  const two = exercise(page, 'win-two').root;
  await playByTaps(two, 'AB AB');
  await expect(two.locator('.status')).toContainText('cannot go on disk 1');
  await playByTaps(two, 'AC BC');
  await expect(two.locator('.feedback')).toContainText('none can be spared');

  await answerNumber(page, 'count-legal-moves', { wrong: '6', why: 'smaller disk', right: '3' });
  await playByKeys(exercise(page, 'win-three').root, 'AB BC AB CB AC BA BC AC');

  const first = exercise(page, 'first-move');
  await first.root.getByLabel('To B').check();
  await first.check('wrong', '8 moves');
  await first.root.getByLabel('To C').check();
  await first.check('right');

  const seven = exercise(page, 'win-in-seven').root;
  await playByKeys(seven, 'BA AC BA CA BC AB AC BC');
  await expect(seven).toHaveAttribute('data-state', 'wrong');
  await press(seven, 'rewind');
  await playByKeys(seven, 'BC BA CA BC AB AC BC');
  await expect(seven).toHaveAttribute('data-state', 'right');
  expect(await solved()).toEqual([
    'win-two',
    'count-legal-moves',
    'win-three',
    'first-move',
    'win-in-seven',
  ]);
});

test('a lesson’s game survives a reload, and does not count when finished for the reader', async ({
  page,
}) => {
  await page.goto('/ko/lessons/rules/');
  const { root } = exercise(page, 'win-two');
  await playByKeys(root, 'AB AC');
  const solved = await openLesson(page, '/ko/lessons/rules/');
  await expect(root).toHaveAttribute('data-pegs', '|1|2');
  await press(root, 'finish');
  await expect(root).toHaveAttribute('data-state', 'revealed');
  expect(await solved()).toEqual([]);
});

test('any move: every exercise', async ({ page }) => {
  const solved = await openLesson(page, '/ko/lessons/any-move/');
  await answerNumber(page, 'move-within-step', {
    wrong: '5',
    why: '5번 원판의 이동도',
    right: '4',
  });
  await answerNumber(page, 'disk-of-move', { wrong: '6', why: '가장 왼쪽의 1', right: '4' });
  const { root } = exercise(page, 'finish-from-here');
  await playByKeys(root, 'CA AB AC BA BC AC');
  await expect(root).toHaveAttribute('data-state', 'wrong');
  await press(root, 'restart');
  await playByKeys(root, 'CB AC BA BC AC');
  await answerNumber(page, 'swap-sides', { wrong: '7', why: '한 번만 옮긴다면', right: '5' });
  expect(await solved()).toEqual([
    'move-within-step',
    'disk-of-move',
    'finish-from-here',
    'swap-sides',
  ]);
});

test('any move of 64 disks is found, and the counter keeps step with the board', async ({
  page,
}) => {
  await page.goto('/en/lessons/any-move/');
  const finder = page.locator('#sixty-four hanoi-move-finder');
  const field = finder.getByRole('textbox');
  await field.fill('9,223,372,036,854,775,808');
  await field.press('Enter');
  await expect(finder.locator('.sentence')).toContainText('takes disk 64 from A to C');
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
