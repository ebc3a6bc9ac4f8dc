import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from './fixtures.ts';

const LESSON = 'content/lessons/three-steps';

const edit = (file, from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

const MISTAKES = {
  'a missing translation': {
    make: (root) => rmSync(join(root, LESSON, 'ko.mdx')),
    message: `${LESSON}/ko.mdx is missing`,
  },
  'a wrong property': {
    make: (root) =>
      ['en', 'ko'].forEach((lang) => edit(join(root, LESSON, `${lang}.mdx`), 'n={64}', 'n={640}')),
    message: `${LESSON}/en.mdx: <Player> has a wrong property. "n"`,
  },
};

for (const [name, { make, message }] of Object.entries(MISTAKES)) {
  test(`${name} fails the build, naming the file`, () => {
    test.slow();
    const root = mkdtempSync(join(tmpdir(), 'authoring-'));
    try {
      for (const path of [
        'src',
        'content/ui',
        'content/listings',
        LESSON,
        'scripts',
        'astro.config.mjs',
        'package.json',
        'tsconfig.json',
      ]) {
        cpSync(path, join(root, path), { recursive: true });
      }
      symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
      // The other pages may need other lessons, and the cache belongs to the real build.
      rmSync(join(root, 'src/pages/[lang]/teach'), { recursive: true, force: true });
      edit(join(root, 'astro.config.mjs'), 'defineConfig({', "defineConfig({ cacheDir: '.cache',");
      make(root);
      const { status, stdout, stderr } = spawnSync('astro build', {
        cwd: root,
        shell: true,
        encoding: 'utf8',
      });
      expect(stdout + stderr).toContain(message);
      expect(status).toBe(1);
    } finally {
      rmSync(root, { recursive: true, force: true });
    }
  });
}
