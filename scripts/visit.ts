import { chromium, type Browser } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { launchOptions } from './browser.ts';

/** Serves the built site on a free loopback port, with a browser to visit it, for one job. */
export async function visitSite(job: (browser: Browser, baseURL: string) => Promise<void>) {
  const server = createServer(sirv('dist')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch(launchOptions());
  try {
    await job(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    await browser.close();
    server.close();
  }
}
