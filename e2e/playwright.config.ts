import { defineConfig } from '@playwright/test';
import { launchOptions } from '../scripts/browser.ts';

const port = Number(process.env.TEST_PORT ?? 4399);

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  // Each test with its time, to show where the ten minutes go.
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1366, height: 768 },
    launchOptions: launchOptions(),
    // Otherwise every test would save the whole site.
    serviceWorkers: 'block',
  },
  webServer: {
    command: `node bin/hanoi-unfolded.js --port ${port}`,
    cwd: '..',
    port,
  },
});
