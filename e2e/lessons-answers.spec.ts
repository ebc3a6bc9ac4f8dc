import { exercise, expect, test } from './fixtures.ts';

/** Each typed or chosen answer: a likely wrong one, a piece of its explanation, and the right one. */
const QUESTIONS = {
  'en/lessons/rules': [
    ['count-legal-moves', '6', 'smaller disk', '3'],
    ['first-move', 'B', '8 moves', 'C'],
  ],
  'en/lessons/three-steps': [
    ['where-are-the-others', 'CC', 'has to go underneath', 'BB'],
    ['four-disks', '14', 'a move of its own', ' １５ moves'],
  ],
  'en/lessons/to-code': [
    ['ask-the-friend', 'hanoi(4, A, C, B)', 'just where disk 5 must land', 'hanoi(4, A, B, C)'],
    ['moves-with-base-zero', '15', 'number of calls', '7'],
  ],
  'en/lessons/follow-the-calls': [
    ['own-move', '1', 'waits at line 6', '8'],
    ['deepest-stack', '31', 'leaves the stack', '5'],
  ],
  'en/lessons/counting': [
    ['six-disks', '62', 'twice 3 is 6', '63'],
    ['ten-disks', '1024', 'take away the one', '1,023'],
    ['before-the-largest', '8', 'includes the move', '7'],
    ['end-of-the-world', '600', '34 disks', '600000000000'],
    ['deepest-stack', '1,048,575', 'left the stack', '20'],
  ],
  'ko/lessons/big-numbers': [
    ['int-breaks', '31', '딱 맞게', '32'],
    ['double-breaks', '64', '더 조용히', '54'],
    ['what-cout-prints', '1048575', '자기 방식', '1.04858e+06'],
    ['double-the-array', '2-8-0-8', '빠뜨렸습니다', '2-9-1-8'],
    ['count-the-lines', '1048575', '한 줄이 더', '1 048 576'],
  ],
  'en/lessons/bug-clinic': [['smallest-test', '1', 'that test passes', '2']],
  'ko/lessons/any-move': [
    ['move-within-step', '5', '5번 원판의 이동도', '4번째'],
    ['disk-of-move', '6', '가장 왼쪽의 1', '4번 원판'],
    ['swap-sides', '7', '한 번만 옮긴다면', '5'],
  ],
  'en/lessons/new-rules': [
    ['first-bundle', 'A→B', 'they would block it', 'A→C'],
    ['how-many-bundles', '2', 'classic plan', '3'],
    ['adjacent-four', '79', 'moves twice', '80'],
    ['cyclic-shape', '2', 'against the direction', '3'],
    ['park-three', '15', 'only three pegs', '17'],
  ],
};

/** Answers by the keyboard, and checks with Enter. */
async function answer(root, value) {
  const field = root.locator(`[type=radio][value="${value}"], input.field`);
  if ((await field.getAttribute('type')) === 'radio') await field.press('Space');
  else await field.fill(value);
  await field.press('Enter');
}

for (const [lesson, questions] of Object.entries(QUESTIONS)) {
  test(`${lesson}: each question explains a miss and takes its answer`, async ({ page }) => {
    await page.goto(`/${lesson}/`);
    const all = page.locator('hanoi-choice-question, hanoi-number-question');
    await expect(all).toHaveCount(questions.length);
    for (const [id, wrong, explanation, right] of questions) {
      const { root } = exercise(page, id);
      await answer(root, wrong);
      await expect(root.locator('.feedback[data-kind=wrong]')).toContainText(explanation);
      await answer(root, right);
      await expect(root).toHaveAttribute('data-solved');
    }
  });
}

test('no answer, or one that cannot be read, is not called wrong', async ({ page }) => {
  await page.goto('/en/lessons/three-steps/');
  await exercise(page, 'where-are-the-others').check('open', 'Pick one');
  const { root, check } = exercise(page, 'four-disks');
  await root.getByRole('textbox').fill('<b>lots</b>');
  await check('open', '“<b>lots</b>”');
  await expect(root.getByRole('textbox')).toHaveValue('<b>lots</b>');
});

test('feedback comes into a short window', async ({ page }) => {
  await page.setViewportSize({ width: 683, height: 384 });
  await page.goto('/en/lessons/rules/');
  const { root, check } = exercise(page, 'first-move');
  await root.locator('[type=submit]').evaluate((button) => button.scrollIntoView(false));
  await check('open');
  await expect(root.locator('.feedback')).toBeInViewport({ ratio: 1 });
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
