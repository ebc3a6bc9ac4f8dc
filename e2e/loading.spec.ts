import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { siteListener } from '../src/cli/site.ts';
import { expect, test } from './fixtures.ts';

/** Serves the site, but stalls halfway through one page, as a slow link may. */
async function serveStalling(path) {
  const html = readFileSync(`dist${path}index.html`);
  const half = html.length >> 1;
  const site = siteListener({ folder: 'dist', base: '/' });
  const server = createServer(async (request, response) => {
    if (request.url !== path) return site(request, response);
    response.writeHead(200, { 'Content-Type': 'text/html' }).write(html.subarray(0, half));
    await pause(700);
    response.end(html.subarray(half));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

/** Runs in the page: the elements that have been painted in one place and then in another. */
async function shiftedElements() {
  await document.fonts.ready;
  for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'layout-shift', buffered: true });
  const sources = observer.takeRecords().flatMap((shift) => shift.sources);
  return sources.map(({ node }) => node?.cloneNode().outerHTML ?? node?.textContent);
}

test.use({ viewport: { width: 412, height: 823 } });

for (const path of ['/en/explore/', '/ko/embed/']) {
  test(`nothing on ${path} jumps when the page arrives in pieces`, async ({ page }) => {
    const server = await serveStalling(path);
    try {
      await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
      await expect(page.getByRole('tree')).toBeVisible();
      expect(await page.evaluate(shiftedElements)).toEqual([]);
    } finally {
      server.close();
    }
  });
}
