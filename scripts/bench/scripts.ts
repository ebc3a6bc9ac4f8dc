// The gzipped script that each English page runs.
import { globSync } from 'node:fs';
import { scriptBytes } from '../script-bytes.ts';
import { visitSite } from '../visit.ts';
import { openPage, rounded } from './common.ts';

await visitSite(async (browser, baseURL) => {
  const table: Record<string, object> = {};
  for (const file of globSync('en/**/index.html', { cwd: 'dist' }).sort()) {
    const path = `/${file.replaceAll('\\', '/').replace('index.html', '')}`;
    const page = await openPage(browser, baseURL);
    table[path] = rounded({ 'KB of script, gzipped': (await scriptBytes(page, path)) / 1000 });
    await page.close();
  }
  console.table(table);
});
