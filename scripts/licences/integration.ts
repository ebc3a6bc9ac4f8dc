import type { AstroIntegration } from 'astro';
import { build, type BuildOptions } from 'esbuild';
import { mkdir, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { NOTICES_PATH } from '../../src/lab/toolchain.ts';
import { FONT_SOURCES } from '../fonts/sources.ts';
import { SERVICE_WORKER_BUNDLE } from '../offline/precache.ts';
import { LAB_WORKER_BUNDLES } from '../toolchains/files.ts';
import { licenceNotices } from './notices.ts';

/** As `npm run build:cli` makes it. */
const COMMAND_BUNDLE: BuildOptions = {
  entryPoints: ['src/cli/main.ts'],
  bundle: true,
  platform: 'node',
  format: 'esm',
};

async function filesIn(bundle: BuildOptions): Promise<string[]> {
  const { metafile } = await build({ ...bundle, write: false, metafile: true });
  return Object.keys(metafile.inputs).map((file) => resolve(file));
}

/** Writes the licence of every package that a bundler puts into the site or the command. */
export function licences(): AstroIntegration {
  const inPages: string[] = [];
  const watcher = () => ({
    name: 'licences',
    renderChunk(
      this: { environment: { name: string } },
      _code: string,
      { moduleIds }: { moduleIds: string[] },
    ) {
      // Of what renders the pages, only the style sheets reach the reader.
      const shipped = (id: string) => this.environment.name === 'client' || id.endsWith('.css');
      inPages.push(...moduleIds.filter(shipped));
    },
  });

  async function notices(): Promise<string> {
    const bundles = [COMMAND_BUNDLE, SERVICE_WORKER_BUNDLE, ...LAB_WORKER_BUNDLES];
    const bundled = await Promise.all(bundles.map(filesIn));
    const fonts = Object.values(FONT_SOURCES).map(({ path }) => path);
    return licenceNotices([...inPages, ...bundled.flat(), ...fonts]);
  }

  return {
    name: 'licences',
    hooks: {
      'astro:config:setup'({ updateConfig }) {
        updateConfig({ vite: { plugins: [watcher()], worker: { plugins: () => [watcher()] } } });
      },
      // The dev server bundles no page, so its list lacks the pages' packages.
      'astro:server:setup'({ server }) {
        server.middlewares.use(({ url = '' }, response, next) => {
          if (url.endsWith(NOTICES_PATH)) notices().then((text) => response.end(text), next);
          else next();
        });
      },
      async 'astro:build:done'({ dir }) {
        const file = new URL(NOTICES_PATH, dir);
        await mkdir(new URL('.', file), { recursive: true });
        await writeFile(file, await notices());
      },
    },
  };
}
