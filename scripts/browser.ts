// Finds a Chromium for the tests, the benchmark and the screenshots, and installs one if need be.
import { chromium, type LaunchOptions } from '@playwright/test';
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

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
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [setting, ...onPath, chromium.executablePath()].find((path) => path && existsSync(path));
}

function installChromium(): void {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  const rootOnDebian = process.getuid?.() === 0 && /^ID=debian$/m.test(release);
  const command = rootOnDebian
    ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium chromium-headless-shell'
    : 'playwright install chromium';
  console.error(`No Chromium found. Running: ${command}`);
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

export function launchOptions(flags: string[] = []): LaunchOptions {
  if (!findChromium()) installChromium();
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic', ...flags] };
}
