import { chromium, type Browser } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { siteListener } from '../src/cli/site.ts';
import { launchOptions } from './browser.ts';

/** Serves a built site on a free loopback port, until it is closed. */
export async function serveSite(folder: string) {
  const server = createServer(siteListener({ folder, base: '/' })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Serves the built site, with a browser to visit it, for one job. */
export async function visitSite(
  job: (browser: Browser, baseURL: string) => Promise<void>,
  flags: string[] = [],
) {
  const { server, baseURL } = await serveSite('dist');
  const browser = await chromium.launch(launchOptions(flags));
  console.log(`Chromium ${browser.version()}`);
  try {
    await job(browser, baseURL);
  } finally {
    await browser.close();
    server.close();
  }
}
