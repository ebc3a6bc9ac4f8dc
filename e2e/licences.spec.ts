import { expect, test } from '@playwright/test';
import { create } from 'fontkitten';
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { licenceNotices } from '../scripts/licences/notices.ts';

const ROOT = join(import.meta.dirname, '..');
const read = (file) => readFileSync(join(ROOT, file), 'utf8').replaceAll('\r', '').trim();

test('the notices hold the own text of a package from each bundle, and no blank', async ({
  request,
}) => {
  const notices = await (await request.get('/toolchains/licences.txt')).text();
  for (const file of [
    'd3-selection/LICENSE',
    // Only another package imports this one.
    'style-mod/LICENSE',
    'workbox-precaching/LICENSE',
    'mrmime/license',
    'acorn/LICENSE',
    'pretendard/dist/LICENSE.txt',
  ]) {
    expect(notices).toContain(`\n${file.split('/')[0]} `);
    expect(notices).toContain(read(`node_modules/${file}`));
  }
  expect(notices).toContain('\nsirv (');
  expect(notices).toContain('LLVM Exceptions to the Apache 2.0 License');
  expect(notices).toContain('Adobe Systems Incorporated');
  expect(notices).not.toMatch(/<year>|<owner>|<copyright|YEAR by|Internet Systems Consortium/i);
  // What only builds the site is not shipped.
  expect(notices).not.toMatch(/^(shiki|linkedom) /m);
});

test('a shipped package with no licence fails the build', () => {
  const folder = test.info().outputPath('node_modules/nameless');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "name": "nameless", "version": "1.0.0" }');
  expect(() => licenceNotices([join(folder, 'index.js')])).toThrow(/nameless .* no licence file/);
});

test('a cut font has a name of its own, and keeps its copyright and licence', () => {
  // The lab's whole Korean font is shipped as its maker made it.
  const files = globSync(join(ROOT, 'dist/**/*.woff2')).filter(
    (file) => !basename(file).startsWith('PretendardVariable.subset.'),
  );
  expect(files).toHaveLength(5);
  for (const file of files) {
    const font = create(readFileSync(file));
    const { copyright, licenseURL, ...names } = font.name.records;
    expect(font.familyName).toMatch(/^Hanoi (Sans|Serif|Mono)$/);
    expect(JSON.stringify({ ...names, license: '' }), file).not.toMatch(
      /Pretendard|Source|JetBrains/i,
    );
    expect(copyright.en).toMatch(
      /Kil Hyung-jin|Reserved Font Name ‘Source’|JetBrains Mono Project/,
    );
    expect(licenseURL.en).toContain('OFL');
    expect(font.variationAxes.wght).toMatchObject({ min: 400, max: 700 });
  }
});
