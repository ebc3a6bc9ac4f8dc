import AxeBuilder from '@axe-core/playwright';
import { existsSync, readFileSync } from 'node:fs';
import { siteCharacters } from '../scripts/fonts/characters.ts';
import { scriptBytes } from '../scripts/script-bytes.ts';
import { builtPages, expect, test } from './fixtures.ts';
import { textsSmallerThan } from './measure.ts';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const MID_RUN = { explore: '?n=7&move=44', embed: '?n=100&move=1000000000000000000000000000000' };
const built = (path) => `dist${path.endsWith('/') ? `${path}index.html` : path}`;

/** In gzipped bytes. The lab's page holds an editor. */
const budgetFor = (path) =>
  /\/lab\/$/.test(path)
    ? 250_000
    : /\/(explore|embed|teach|present)\/$/.test(path)
      ? 50_000
      : 45_000;

/** In place and for violations only, which takes a fraction of the time. */
async function violations(page, runOnly) {
  const builder = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await builder.options({ runOnly, resultTypes: ['violations'] }).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ target }) => `${id}: ${target}`),
  );
}

const decks = builtPages('*/lessons/*/present');
const pages = [...builtPages('{en,ko}/**'), '/404.html'].filter((path) => !decks.includes(path));

for (const path of decks) {
  test(`${path} is light`, async ({ page }) => {
    expect(await scriptBytes(page, path)).toBeLessThanOrEqual(budgetFor(path));
    // A deck opens on its title slide, and all of those have the same markup.
    if (path.includes('/three-steps/')) expect(await violations(page, WCAG)).toEqual([]);
  });
}

for (const path of pages) {
  test(`${path} is light, accessible in both themes, and fits a phone`, async ({ page }) => {
    const search = MID_RUN[path.split('/').at(-2)] ?? '';
    expect(await scriptBytes(page, path + search)).toBeLessThanOrEqual(budgetFor(path));
    expect(await violations(page, WCAG)).toEqual([]);
    expect(await page.evaluate(textsSmallerThan, 12)).toEqual([]);

    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 360, height: 740 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expect.poll(() => page.evaluate(textsSmallerThan, 12)).toEqual([]);
    const rules = ['color-contrast', 'target-size', 'scrollable-region-focusable'];
    expect(await violations(page, rules)).toEqual([]);
  });
}

test('every link and social card leads to something that was built', () => {
  const broken = builtPages('**').flatMap((path) => {
    const html = readFileSync(built(path), 'utf8');
    return [...html.matchAll(/(?:<(?:a|link) [^>]*href|og:image" content)="([^"]+)"/g)].flatMap(
      ([, href]) => {
        const { hostname, pathname } = new URL(href, `http://localhost${path}`);
        return hostname !== 'localhost' || existsSync(built(pathname)) ? [] : `${path}: ${href}`;
      },
    );
  });
  expect([...new Set(broken)]).toEqual([]);
});

test('the fonts are cut for every character that a page holds', () => {
  const known = new Set(siteCharacters('.'));
  const unknown = builtPages('**').flatMap((path) => {
    // Formulas are set in the browser's own font for mathematics.
    const text = readFileSync(built(path), 'utf8').replace(/<math.*?<\/math>/gs, '');
    return [...new Set(text)].filter((one) => !known.has(one)).map((one) => `${path}: ${one}`);
  });
  expect(unknown).toEqual([]);
});

test('the sitemap and the alternate links name both languages', async ({ page }) => {
  expect(readFileSync('dist/sitemap-0.xml', 'utf8')).toContain('/ko/lessons/three-steps/</loc>');
  await page.goto('/en/lessons/three-steps/');
  await expect(page.locator('link[hreflang=ko]')).toHaveAttribute(
    'href',
    /\/ko\/lessons\/three-steps\/$/,
  );
});

test.describe('a Korean browser', () => {
  test.use({ locale: 'ko-KR' });
  test('goes from the root to the Korean home page', async ({ page }) => {
    await page.goto('/');
    await expect(page).toHaveURL(/\/ko\/$/);
  });
});

test('the chosen theme lasts from page to page', async ({ page }) => {
  await page.goto('/en/');
  await page.getByRole('button', { name: 'light and dark' }).click();
  await page.goto('/ko/explore/');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the root offers both languages, and a lesson shows its first frames', async ({ page }) => {
    await page.goto('/');
    await expect(page.getByRole('link')).toHaveText(['Read in English', '한국어로 읽기']);
    await page.goto('/ko/lessons/three-steps/');
    await expect(page.locator('strong', { hasText: '재귀(recursion)' })).toBeVisible();
    await expect(page.locator('#unfold .disk')).toHaveCount(4);
    await expect(page.locator('#unfold [role=treeitem]')).toHaveCount(3);
    await expect(page.locator('#seven-moves .cell').last()).toBeVisible();
  });
});
