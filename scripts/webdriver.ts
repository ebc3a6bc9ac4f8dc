// Opens WebKit or Firefox as the system ships it. Playwright drives only its own builds of those.
import { expect } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { findOnPath, installFromDebian } from './programs.ts';

const START_MS = 60_000;
/** Debian has no geckodriver. */
const CONDA_PREFIX = resolve(import.meta.dirname, '../node_modules/.cache/geckodriver');

/** Where a program is, after installing it if need be. A missing one fails the test. */
function required(name: string, find: () => string | undefined, install: () => unknown): string {
  if (!find()) install();
  const path = find();
  if (!path) throw new Error(`This test needs ${name}, and could not install it.`);
  return path;
}

const fromDebian = (packages: string, find: () => string | undefined) =>
  required(`what Debian packages as ${packages}`, find, () => installFromDebian(packages));

function geckodriver(): string {
  const find = () =>
    findOnPath('geckodriver') ?? [`${CONDA_PREFIX}/bin/geckodriver`].find(existsSync);
  const create = ['create', '-yq', '-p', CONDA_PREFIX, '--override-channels', '-c', 'conda-forge'];
  return required('geckodriver, or micromamba to fetch it, on PATH', find, () => {
    if (findOnPath('micromamba')) execFileSync('micromamba', [...create, 'geckodriver']);
  });
}

const BROWSERS = {
  WebKit() {
    const driver = fromDebian('webkit2gtk-driver dbus-x11', () => findOnPath('WebKitWebDriver'));
    const binary = fromDebian(
      'webkit2gtk-driver',
      () => globSync('/usr/lib*/{,*/}webkit*gtk-*/MiniBrowser')[0],
    );
    return {
      // WebKitGTK has no headless mode.
      program: fromDebian('xvfb xauth', () => findOnPath('xvfb-run')),
      args: ['--auto-servernum', '--server-args=-screen 0 1600x1000x24', driver],
      capabilities: {
        browserName: 'MiniBrowser',
        'webkitgtk:browserOptions': { binary, args: ['--automation'] },
      },
    };
  },
  Firefox() {
    const binary = fromDebian('firefox-esr', () => findOnPath('firefox-esr', 'firefox'));
    return {
      program: geckodriver(),
      args: [],
      capabilities: {
        browserName: 'firefox',
        'moz:firefoxOptions': { binary, args: ['-headless'] },
      },
    };
  },
};

export const BROWSER_NAMES = Object.keys(BROWSERS) as (keyof typeof BROWSERS)[];

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Gives a browser to `work`, and ends it afterwards with all that it started. */
export async function withBrowser(
  name: keyof typeof BROWSERS,
  work: (driver: WebDriver) => Promise<void>,
): Promise<void> {
  const { program, args, capabilities } = BROWSERS[name]();
  const port = await freePort();
  const server = `http://127.0.0.1:${port}`;
  const { pid } = spawn(program, [...args, `--port=${port}`], { stdio: 'ignore', detached: true });
  if (!pid) throw new Error(`Could not start ${program}`);
  try {
    await expect(() => fetch(`${server}/status`)).toPass({ timeout: START_MS });
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(server)
      .withCapabilities(capabilities)
      .build();
    await work(driver).finally(() => driver.quit());
  } finally {
    process.kill(-pid);
  }
}
