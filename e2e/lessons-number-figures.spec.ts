import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';

async function enter(field, value) {
  await field.fill(String(value));
  await field.press('Enter');
}

const setDisks = (figure, n) => enter(figure.locator('hanoi-stepper input'), n);

async function open(page, lesson, selector) {
  await page.goto(`/en/lessons/${lesson}/`);
  return page.locator(selector).last();
}

for (const lesson of ['en/lessons/counting', 'ko/lessons/big-numbers']) {
  test(`${lesson}: each figure can be set to each of its stops`, async ({ page }) => {
    const figures =
      'hanoi-tree-levels, hanoi-growth-plot, hanoi-number-types, hanoi-digit-doubling, hanoi-judge-output, hanoi-code';
    await page.goto(`/${lesson}/`);
    const visits = await page.locator(figures).evaluateAll((all) =>
      all.map((figure) => ({
        resting: figure.state,
        stops: figure.stops(),
        shown: figure.stops().map((stop) => Object.assign(figure, { state: stop }).state),
      })),
    );
    expect(visits.length).toBeGreaterThan(1);
    for (const { resting, stops, shown } of visits) {
      expect(stops[0]).toEqual(resting);
      expect(shown).toEqual(stops);
    }
  });
}

test('the tree is counted level by level', async ({ page }) => {
  const figure = await open(page, 'counting', 'hanoi-tree-levels');
  const next = figure.getByRole('button', { name: 'Count the next level' });
  for (let press = 0; press < 4; press++) await next.click();
  await expect(figure.locator('.sum > *')).toHaveText(['1', '+ 2', '+ 4', '+ 8', '+ 16', '= 31']);
  await expect(next).toBeDisabled();
  await figure.getByRole('button', { name: 'Back' }).click();
  await expect(figure.locator('.call[data-status=future]')).toHaveCount(16);
});

test('the growth plot follows a drag, a click, the keys and the field', async ({ page }) => {
  const figure = await open(page, 'counting', 'hanoi-growth-plot');
  const [moves, time] = ['moves', 'time'].map((cost) => figure.locator(`[data-cost=${cost}] dd`));
  await figure.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await figure
    .locator('.growth-plot')
    .evaluate((svg) => svg.getBoundingClientRect().toJSON());

  await page.mouse.move(x + width / 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 60, y, { steps: 3 });
  await page.mouse.up();
  await expect(moves).toHaveText('18,446,744,073,709,551,615');
  await expect(time).toHaveText('585 billion years');

  await page.mouse.click(x + (width * 20) / 64, y + height / 2);
  await expect(time).toHaveText('12.1 days');
  await page.keyboard.press('ArrowLeft');
  await expect(moves).toHaveText('524,287');
  await setDisks(figure, 6);
  await expect(figure.locator('text.landmark')).toHaveText(['a minute']);
  await figure.getByRole('button', { name: 'Logarithmic' }).click();
  await expect(figure.locator('text.landmark').last()).toHaveText('the age of the universe');
});

test('the number types break one after another', async ({ page }) => {
  const figure = await open(page, 'big-numbers', 'hanoi-number-types');
  const wrong = figure.locator('[data-verdict=wrong] .name');
  await setDisks(figure, 53);
  await expect(wrong).toHaveText(['int']);
  await figure.getByRole('slider').press('ArrowRight');
  await expect(wrong).toHaveText(['int', 'double']);
  await expect(figure.locator('[data-verdict=wrong] .spoilt')).toHaveText(['−1', '4']);
  await setDisks(figure, 65);
  await expect(wrong).toHaveCount(4);
});

test('the digit array doubles carry by carry, up to 100 disks', async ({ page }) => {
  const figure = await open(page, 'big-numbers', 'hanoi-digit-doubling');
  await figure.locator('[data-go=next]').click();
  await expect(figure.locator('.explanation')).toContainText('2 × 8 = 16');
  await expect(figure.locator('.carry .cell')).toHaveText(['', '+1', '']);
  await figure.locator('[data-go=next]').click({ clickCount: 2 });
  await expect(figure.locator('.after .cell')).toHaveText(['6', '5', '2']);
  await setDisks(figure, 100);
  await figure.locator('[data-go=end]').click();
  await expect(figure.locator('.reading')).toContainText(
    '1,267,650,600,228,229,401,496,703,205,375',
  );
});

test('any of a million lines is reached by scrolling, by key or by number', async ({ page }) => {
  const figure = await open(page, 'big-numbers', 'hanoi-judge-output');
  const [output, numbers] = [figure.locator('.output'), figure.locator('.number')];
  await output.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(numbers.last()).toHaveText('1,048,576');
  await expect(numbers).toHaveCount(8);
  await output.press('ArrowUp');
  await expect(numbers.last()).toHaveText('1,048,575');
  await output.hover();
  await page.mouse.wheel(0, -48);
  await expect(numbers.last()).toHaveText('1,048,573');

  await enter(figure.getByLabel('Go to line'), '524,289');
  await expect(figure.locator('[data-marked]')).toContainText('disk 20, A→C');
  await expect(figure.locator('[data-marked]')).toBeInViewport();
  await figure.getByLabel('Go to line').click();
  await page.keyboard.type('2^18+1\n');
  await expect(figure.locator('[data-marked]')).toContainText('disk 19, A→B');
  await enter(figure.getByLabel('Go to line'), '2000000');
  await expect(figure.getByRole('alert')).toContainText('from 1 to 1,048,576');
  await setDisks(figure, 21);
  await expect(figure.locator('.printed')).toHaveText(['2097151']);
});

test('the download is the judge’s output, byte for byte', async ({ page }) => {
  const figure = await open(page, 'big-numbers', 'hanoi-judge-output');
  for (const [n, sha256] of [
    [20, 'b09f668c05e54f5c486ebb4452784e2044bd40db0f8a46609cef9dd060ea718b'],
    [100, '0f772132336f1ccd2381442186b58ea7f34c4673bd1156734d5bd8986f5d048e'],
  ]) {
    await setDisks(figure, n);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      figure.getByRole('button', { name: 'Download' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe(`hanoi-${n}.txt`);
    const bytes = readFileSync(await download.path());
    expect(createHash('sha256').update(bytes).digest('hex')).toBe(sha256);
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the figures are drawn, and every listing can be read', async ({ page }) => {
    const plot = await open(page, 'counting', 'hanoi-growth-plot');
    await expect(plot.locator('dd')).toHaveText(['4,095', '1.1 hours', '12']);
    const code = await open(page, 'big-numbers', 'hanoi-code');
    await expect(code.locator('.listing:visible')).toHaveCount(4);
    await expect(page.locator('.output .printed').first()).toHaveText('7');
  });
});
