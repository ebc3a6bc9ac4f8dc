import type { AstroIntegration } from 'astro';
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { writeWorker } from './precache.ts';

/**
 * Readies a build for use without a network: adds the service worker, and `build.json` for
 * `hanoi-unfolded serve`. It must come last, after every integration that writes files.
 */
export function offline(): AstroIntegration {
  let base = '/';
  return {
    name: 'offline',
    hooks: {
      'astro:config:done'({ config }) {
        base = encodeURI(config.base.replace(/\/?$/, '/'));
      },
      async 'astro:build:done'({ dir, logger }) {
        const { count, size } = await writeWorker(fileURLToPath(dir));
        await writeFile(new URL('build.json', dir), JSON.stringify({ base }));
        logger.info(`${count} files, ${(size / 1e6).toFixed(1)} MB, are saved on the first visit`);
      },
    },
  };
}
