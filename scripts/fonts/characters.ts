import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['content/**/*.*', 'src/**/*.{astro,css,ts}'];
const PRINTABLE_ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
/** What Markdown makes of plain quotes, dashes and dots. */
const TYPOGRAPHY = '\u00a0‘’“”–—…';

/** Every character that the site's own text can hold, in order. */
export function siteCharacters(root: string): string[] {
  const files = globSync(SOURCES, { cwd: root, exclude: ['**/*.test.ts', '**/fixtures'] });
  const text = files.map((file) => readFileSync(join(root, file), 'utf8')).join('');
  return [...new Set([...PRINTABLE_ASCII, ...new Set(TYPOGRAPHY + text)])].sort();
}
