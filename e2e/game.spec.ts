import { centreOf, peg, playByDrags, playByKeys, playByTaps } from './board.ts';
import { expect, press, test } from './fixtures.ts';

const SOLUTION = 'AC AB CB AC BA BC AC';

async function open(page, language = 'en') {
  await page.goto(`/${language}/play/`);
  return page.locator('hanoi-game');
}

const mouseDrag =
  ({ mouse }) =>
  async (from, to) => {
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 3 });
    await mouse.up();
  };

test('a game is won by dragging, and illegal drags are refused with their reasons', async ({
  page,
}) => {
  const game = await open(page);
  const drag = mouseDrag(page);
  await drag(await centreOf(game.locator('[data-disk="3"]')), await centreOf(peg(game, 2)));
  await expect(game.locator('.status')).toContainText('Only a top disk may move');
  await playByDrags(game, 'AC AC', drag);
  await expect(game.locator('.status')).toContainText('Disk 2 cannot go on disk 1');
  await expect(game).toHaveAttribute('data-moves', '1');

  await playByDrags(game, SOLUTION.slice(3), drag);
  await expect(game.locator('.status')).toContainText('7 moves, the fewest possible');
  await expect(game.locator('[data-score=best]')).toHaveText('7');
});

test('a game is won by keys, and the review leads back to the first stray move', async ({
  page,
}) => {
  const game = await open(page, 'ko');
  await peg(game, 0).focus();
  for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'Space', 'KeyA', 'Escape']) {
    await page.keyboard.press(key);
  }
  await expect(peg(game, 2)).toHaveAccessibleName(/기둥 C에 1번 원판/);
  // In Hangul input mode the A key types ㅁ.
  await peg(game, 2).dispatchEvent('keydown', { key: 'ㅁ', code: 'KeyA' });
  await expect(peg(game, 0)).toHaveAttribute('aria-pressed', 'true');

  await playByKeys(game, 'B CA AB AC BA BC AC');
  await expect(game).toHaveAttribute('data-pegs', '||3,2,1');
  await expect(game.locator('.verdict')).toContainText('3번째 이동에서');
  await expect(game.locator('td[data-tone]')).toHaveText(['1C→A', '1C→B']);
  await press(game, 'rewind');
  await expect(game).toHaveAttribute('data-pegs', '3|2|1');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a game is won by tap and tap', async ({ page }) => {
    const game = await open(page);
    await playByTaps(game, SOLUTION, 'tap');
    await expect(game.locator('.verdict')).toHaveText('Every move was on the shortest way.');
  });

  test('a finger drags a disk, and scrolls the page from anywhere else', async ({ page }) => {
    const game = await open(page);
    const device = await page.context().newCDPSession(page);
    async function swipe(...points) {
      for (const [index, point] of points.entries()) {
        const type = index === 0 ? 'touchStart' : 'touchMove';
        await device.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
      }
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    const up = ({ x, y }, by) => ({ x, y: y - by });

    await playByDrags(game, 'AC', (from, to) => swipe(from, up(from, 30), up(from, 60), to));
    await expect(game).toHaveAttribute('data-pegs', '3,2||1');
    expect(await page.evaluate(() => scrollY)).toBe(0);

    const empty = await centreOf(peg(game, 1));
    await swipe(empty, up(empty, 30), up(empty, 60), up(empty, 120));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(game.locator('.status')).toHaveText('Disk 1 went from A to C.');
  });
});

test('a reload keeps the game, with what was undone', async ({ page }) => {
  const game = await open(page);
  await game.getByRole('button', { name: 'one more' }).click();
  await playByKeys(game, 'AB AC');
  await press(game, 'undo');
  await page.reload();
  await expect(game).toHaveAttribute('data-pegs', '4,3,2|1|');
  await expect(game.getByRole('textbox')).toHaveValue('4');
  await press(game, 'redo');
  await expect(game).toHaveAttribute('data-pegs', '4,3|1|2');
  await press(game, 'restart');
  await expect(game).toHaveAttribute('data-pegs', '4,3,2,1||');
});

test('a hint gives its reason first, and a shuffled game can be finished for the reader', async ({
  page,
}) => {
  await page.clock.install();
  const game = await open(page);
  await press(game, 'hint');
  await expect(game.locator('.reason')).toHaveText([/Disk 3 must reach C.*gather on B/]);
  await press(game, 'hint');
  await expect(game.locator('.reason').last()).toContainText('move it from A to C');

  await page.evaluate(() => (Math.random = () => 0.5));
  await game.getByRole('button', { name: 'Shuffle' }).click();
  await expect(game).toHaveAttribute('data-pegs', '|3,2,1|');
  await press(game, 'finish');
  await page.clock.runFor(10_000);
  await expect(game.locator('.status')).toContainText('Solved with help, in 7 moves');
});

test('the peg keys play after a size is typed or clicked, and a hint leaves the disk in hand', async ({
  page,
}) => {
  const game = await open(page);
  const type = (keys) => page.keyboard.type(keys);
  await game.getByRole('textbox').click({ clickCount: 3 });
  await type('4\n12');
  await expect(game).toHaveAttribute('data-pegs', '4,3,2|1|');
  await expect(game.getByRole('textbox')).toHaveValue('4');

  await game.getByRole('button', { name: 'one more' }).click();
  await type(' a');
  await press(game, 'hint');
  await type('h');
  await expect(game.locator('.status')).toContainText('You are holding disk 1');
  await type('c');
  await expect(game).toHaveAttribute('data-pegs', '5,4,3,2||1');
});

test('every control that replaces a game leaves a way back, which outlasts a reload', async ({
  page,
}) => {
  const game = await open(page);
  const back = game.getByRole('button', { name: 'Back to the 3-disk game, at move 2' });
  await playByTaps(game, 'AC AB');
  for (const names of [
    ['one more', 'one more', 'one fewer', 'Shuffle'],
    ['Tower'],
    ['Restart'],
    ['Finish it for me'],
  ]) {
    await expect(back).toBeHidden();
    for (const name of names) await game.getByRole('button', { name }).first().click();
    await expect(game).not.toHaveAttribute('data-moves', '2');
    await page.reload();
    await back.click();
    await expect(game).toHaveAttribute('data-pegs', '3|2|1');
    await expect(game.getByRole('textbox')).toHaveValue('3');
  }
});

test('a second tab follows the game, and does not bring it back after Reset', async ({
  page,
  context,
}) => {
  const game = await open(page);
  await playByKeys(game, SOLUTION);
  await press(game, 'undo');
  const other = await context.newPage();
  await press(await open(other), 'undo');
  await expect(game).toHaveAttribute('data-moves', '5');

  await other.goto('/en/lessons/');
  other.once('dialog', (dialog) => dialog.accept());
  await other.getByRole('button', { name: 'Reset' }).click();
  await page.bringToFront();
  await expect(game.locator('[data-score=best]')).toHaveText('–');
  await playByKeys(game, 'AB');
  await page.reload();
  await expect(game).toHaveAttribute('data-pegs', '3,2|1|');
});

test('a game saved by a newer version is left alone, and play goes on', async ({ page }) => {
  const [key, newer] = ['hanoi-unfolded:games', '{"version":99,"data":[]}'];
  await page.addInitScript((entry) => localStorage.setItem(...entry), [key, newer]);
  const game = await open(page);
  await playByKeys(game, 'AB');
  await expect(game).toHaveAttribute('data-pegs', '3,2|1|');
  await expect(page.locator('hanoi-save-warning')).toContainText('newer version');
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe(newer);
});
