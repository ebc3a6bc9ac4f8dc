import { chromium, type Browser } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { siteListener } from '../src/cli/site.ts';
import { launchOptions } from './browser.ts';

/** Serves the built site on a free loopback port, with a browser to visit it, for one job. */
export async function visitSite(
  job: (browser: Browser, baseURL: string) => Promise<void>,
  flags: string[] = [],
) {
  const server = createServer(siteListener({ folder: 'dist', base: '/' })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch(launchOptions(flags));
  console.log(`Chromium ${browser.version()}`);
  try {
    await job(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    await browser.close();
    server.close();
  }
}
