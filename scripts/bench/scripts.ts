// The gzipped script that each English page runs.
import { builtPages } from '../built-pages.ts';
import { scriptBytes } from '../script-bytes.ts';
import { visitSite } from '../visit.ts';
import { openPage, rounded } from './common.ts';

await visitSite(async (browser, baseURL) => {
  const table: Record<string, object> = {};
  for (const path of builtPages('en/**')) {
    const page = await openPage(browser, baseURL);
    table[path] = rounded({ 'KB of script, gzipped': (await scriptBytes(page, path)) / 1000 });
    await page.close();
  }
  console.table(table);
});
