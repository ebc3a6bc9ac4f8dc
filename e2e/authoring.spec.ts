import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { siteListener } from '../src/cli/site.ts';
import { expect, press, test } from './fixtures.ts';
import { PROBLEMS } from './problems.ts';

const LESSON = 'content/lessons/sample';
const SAMPLE = /```text\n([^]+?)```/.exec(readFileSync('docs/writing.md', 'utf8'))[1];
const TOO_MANY_DISKS = SAMPLE.replace('<Player n={5}', '<Player n={500}');

/** What it takes to build one lesson's article and slides, and no other page. */
const PROJECT = [
  'src',
  'content/ui',
  'content/listings',
  'content/problems',
  'scripts',
  'LICENSE',
  'package.json',
  'tsconfig.json',
];
const isNeeded = (path) => !/pages.+(?<!\[slug\].(index|present))\.astro$/.test(path);

/** Builds the manual's sample lesson, in the languages given, in a project of its own, to `visit`. */
async function build(translations, visit) {
  const root = mkdtempSync(join(tmpdir(), 'authoring-'));
  try {
    for (const path of PROJECT)
      cpSync(path, join(root, path), { recursive: true, filter: isNeeded });
    symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
    // The usual cache belongs to the real build.
    const config = readFileSync('astro.config.mjs', 'utf8');
    writeFileSync(
      join(root, 'astro.config.mjs'),
      config.replace('defineConfig({', "$& cacheDir: '.cache',"),
    );
    mkdirSync(join(root, LESSON), { recursive: true });
    for (const [language, text] of Object.entries(translations)) {
      writeFileSync(join(root, LESSON, `${language}.mdx`), text);
    }
    const { status, stdout, stderr } = spawnSync('astro build', {
      cwd: root,
      shell: true,
      encoding: 'utf8',
    });
    await visit?.(join(root, 'dist'), stdout + stderr);
    return { status, output: stdout + stderr };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

for (const [mistake, translations, message] of [
  ['a missing translation', { en: SAMPLE }, 'ko.mdx is missing'],
  [
    'a wrong property',
    { en: TOO_MANY_DISKS, ko: TOO_MANY_DISKS },
    'en.mdx: <Player> has a wrong property. "n"',
  ],
]) {
  test(`${mistake} fails the build, naming the file`, { tag: '@full' }, async () => {
    test.slow();
    const { status, output } = await build(translations);
    expect(output).toContain(`${LESSON}/${message}`);
    expect(status).toBe(1);
  });
}

test('a lesson and its slides play every problem', { tag: '@full' }, async ({ page }) => {
  test.slow();
  const beats = PROBLEMS.map(
    (problem) => `<Beat id="${problem}" title="A problem">

<Player problem="${problem}" stops="next*2" caption="A run." />

</Beat>

`,
  );
  const lesson = SAMPLE.replace(/<Beat id="count"[^]+?<\/Beat>/, beats.join(''));

  await build({ en: lesson, ko: lesson }, async (folder, output) => {
    expect(output).toContain('Complete!');
    const server = createServer(siteListener({ folder, base: '/' })).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const address = `http://127.0.0.1:${server.address().port}/ko/lessons/sample/`;
    const playerOf = (problem) => page.locator(`hanoi-player[data-problem=${problem}]`);
    try {
      await page.goto(address, { waitUntil: 'networkidle' });
      for (const problem of PROBLEMS) {
        const player = playerOf(problem);
        await expect(player.locator('.sentence')).toContainText(/[가-힣]/);
        await press(player, 'next');
        await expect(player).toHaveAttribute('data-step', '1');
        await expect(player.locator(`[data-picture=${problem}] > *`).first()).toBeAttached();
      }

      await page.goto(`${address}present/#${PROBLEMS[0]}`, { waitUntil: 'networkidle' });
      for (const problem of PROBLEMS) {
        for (const step of ['0', '1', '2']) {
          await expect(playerOf(problem)).toBeInViewport();
          await expect(playerOf(problem)).toHaveAttribute('data-step', step);
          await page.keyboard.press('PageDown');
        }
      }
    } finally {
      server.close().closeAllConnections();
    }
  });
});
