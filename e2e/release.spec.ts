// What the release offered must keep working. Its values were read from the released build, and are
// never edited to make a test pass.
import { existsSync, readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { expect, test } from './fixtures.ts';
import release from './release/5c23508.json' with { type: 'json' };
import { answerKeys, commandResult, playerState, stepsAfter } from './release/observe.ts';

const builtFile = (path) => `dist${path.replace(/\/$/, '/index.html')}`;

test('every released address is still built', () => {
  expect(release.addresses.filter((path) => !existsSync(builtFile(path)))).toEqual([]);
});

test('every released beat and exercise keeps its id, in the article and the slides', () => {
  for (const [slug, { beats, exercises }] of Object.entries(release.lessons)) {
    for (const path of ['en', 'ko'].flatMap((language) =>
      ['', 'present/'].map((page) => `/${language}/lessons/${slug}/${page}`),
    )) {
      const { document } = parseHTML(readFileSync(builtFile(path), 'utf8'));
      const missing = [
        ...beats.map((id) => `.beat#${id}`),
        ...exercises.map((id) => `[data-exercise="${id}"]`),
      ].filter((selector) => !document.querySelector(selector));
      expect(missing, path).toEqual([]);
    }
  }
});

for (const path of ['/en/explore/', '/ko/embed/']) {
  test(`released parameters of ${path} give the same state, and the same steps`, async ({
    page,
  }) => {
    for (const [search, { state, steps }] of Object.entries(release.explorer)) {
      await page.goto(`${path}?${search}`);
      expect(await playerState(page), search).toBe(state);
      await expect(page.getByRole('alert')).toHaveCount(0);
      expect(await stepsAfter(page, release.presses), search).toBe(steps);
    }
  });
}

test('released worksheet addresses give the same sheets', async ({ page }) => {
  for (const [search, keys] of Object.entries(release.worksheets)) {
    await page.goto(`/en/teach/worksheet/?${search}`);
    expect(await answerKeys(page), search).toEqual(keys);
  }
});

test('released commands print the same bytes', () => {
  for (const { line, input, result } of release.commands) {
    expect(commandResult('bin/hanoi-unfolded.js', line, input), line).toBe(result);
  }
});
