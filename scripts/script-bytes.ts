import type { Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';

/** Opens a page, and adds up the gzipped size of each script that it runs, inline ones too. */
export async function scriptBytes(page: Page, path: string): Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') bodies.push(response.body());
  });
  await page.goto(path, { waitUntil: 'networkidle' });
  const inline = await page
    .locator('script:not([src], [type="application/json"])')
    .allTextContents();
  const scripts = [...(await Promise.all(bodies)), inline.join('\n')];
  return scripts.reduce((total, script) => total + gzipSync(script).length, 0);
}
