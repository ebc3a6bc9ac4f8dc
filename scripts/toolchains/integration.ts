import type { AstroIntegration } from 'astro';
import { mkdir, writeFile } from 'node:fs/promises';
import { TOOLCHAIN_FOLDER } from '../../src/lab/toolchain.ts';
import { buildToolchain, TOOLCHAIN_NAMES, type BuiltFile } from './files.ts';

const MODULE = 'virtual:toolchains';

/** Puts the lab's toolchains in `toolchains/`, and lists them in the module `virtual:toolchains`. */
export function toolchains(): AstroIntegration {
  let started: Promise<[string, BuiltFile[]][]> | undefined;
  const built = () =>
    (started ??= Promise.all(
      TOOLCHAIN_NAMES.map(async (name): Promise<[string, BuiltFile[]]> => [
        name,
        await buildToolchain(name),
      ]),
    ));

  async function manifest(): Promise<string> {
    const listed = (await built()).map(([toolchain, files]) => [
      toolchain,
      files.map(({ name, path, data }) => ({ name, path, bytes: data.length })),
    ]);
    return `export default ${JSON.stringify(Object.fromEntries(listed))}`;
  }

  const served = async () => (await built()).flatMap(([, files]) => files);

  return {
    name: 'toolchains',
    hooks: {
      'astro:config:setup'({ updateConfig }) {
        const plugin = {
          name: 'toolchains',
          resolveId: (id: string) => (id === MODULE ? `\0${MODULE}` : undefined),
          load: (id: string) => (id === `\0${MODULE}` ? manifest() : undefined),
        };
        updateConfig({ vite: { plugins: [plugin] } });
      },
      'astro:server:setup'({ server }) {
        server.middlewares.use(({ url = '' }, response, next) => {
          if (!url.includes(`/${TOOLCHAIN_FOLDER}/`)) next();
          else {
            served().then((files) => {
              const file = files.find(({ path }) => url.endsWith(path));
              if (file) response.end(file.data);
              else next();
            }, next);
          }
        });
      },
      // The files are compressed on other threads while the pages are built.
      'astro:build:start': () => void built(),
      async 'astro:build:done'({ dir }) {
        await mkdir(new URL(TOOLCHAIN_FOLDER, dir), { recursive: true });
        for (const { path, data } of await served()) await writeFile(new URL(path, dir), data);
      },
    },
  };
}
