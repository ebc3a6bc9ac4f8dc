import type { Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';

/** Opens a page, and adds up the gzipped size of each script that it runs, inline ones too. */
export async function scriptBytes(page: Page, path: string): Promise<number> {
  const bodies = new Map<string, Promise<Buffer>>();
  page.on('response', (response) => {
    const isScript = response.request().resourceType() === 'script' && response.ok();
    if (isScript && !bodies.has(response.url())) bodies.set(response.url(), response.body());
  });
  await page.goto(path, { waitUntil: 'networkidle' });
  const inline = await page
    .locator('script:not([src], [type="application/json"])')
    .allTextContents();
  const scripts = [...(await Promise.all(bodies.values())), inline.join('\n')];
  return scripts.reduce((total, script) => total + gzipSync(script).length, 0);
}
