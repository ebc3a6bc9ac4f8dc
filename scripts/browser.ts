// Finds a Chromium for the tests, the benchmark and the screenshots, and installs one if need be.
import { chromium, type LaunchOptions } from '@playwright/test';
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findOnPath, installFromDebian } from './programs.ts';

/** The headless shell comes first: it opens a page in a fraction of the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

function findChromium(): string | undefined {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting)) throw new Error(`CHROMIUM_PATH names no file: ${setting}`);
  const found = [setting, findOnPath(...NAMES), chromium.executablePath()];
  return found.find((path) => path && existsSync(path));
}

function installChromium(): void {
  if (installFromDebian('chromium chromium-headless-shell')) return;
  console.error('No Chromium found. Installing Playwright’s.');
  execSync('playwright install chromium', { stdio: 'inherit' });
}

export function launchOptions(flags: string[] = []): LaunchOptions {
  if (!findChromium()) installChromium();
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic', ...flags] };
}
