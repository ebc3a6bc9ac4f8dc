import { globSync } from 'node:fs';

/** The address of every built page that matches a pattern. */
export const builtPages = (pattern: string): string[] =>
  globSync(`${pattern}/index.html`, { cwd: new URL('../dist', import.meta.url) })
    .map((file) => `/${file.replaceAll('\\', '/').replace('index.html', '')}`)
    .sort();
