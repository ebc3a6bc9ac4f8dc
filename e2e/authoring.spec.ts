import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from './fixtures.ts';

const LESSON = 'content/lessons/sample';
const SAMPLE = /```text\n([^]+?)```/.exec(readFileSync('docs/writing.md', 'utf8'))[1];
const TOO_MANY_DISKS = SAMPLE.replace('<Player n={5}', '<Player n={500}');

/** What it takes to build one lesson's article, and no other page. */
const PROJECT = [
  'src',
  'content/ui',
  'content/listings',
  'scripts',
  'package.json',
  'tsconfig.json',
];
const isNeeded = (path) => !/pages.+(?<!\[slug\].index)\.astro$/.test(path);

/** Builds the manual's sample lesson, in the languages given, in a project of its own. */
function build(translations) {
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
  test(`${mistake} fails the build, naming the file`, () => {
    test.slow();
    const { status, output } = build(translations);
    expect(output).toContain(`${LESSON}/${message}`);
    expect(status).toBe(1);
  });
}
