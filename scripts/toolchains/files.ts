// Makes the files of the lab's toolchains from their npm packages.
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { TOOLCHAIN_FOLDER, type ToolchainName } from '../../src/lab/toolchain.ts';
import { cachedFile } from '../cache.ts';

export interface BuiltFile {
  readonly name: string;
  readonly path: string;
  readonly data: Buffer;
}

const compress = promisify(gzip);

const TOOLCHAINS = {
  javascript: {
    workers: ['javascript/worker.ts'],
    package: '@jitl/quickjs-wasmfile-release-sync',
    files: ['dist/emscripten-module.wasm'],
  },
  python: {
    workers: ['python/worker.ts'],
    package: 'pyodide',
    files: ['pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'],
  },
  clang: {
    workers: ['cpp/worker.ts', 'cpp/compiler.ts'],
    package: '@yowasp/clang',
    files: ['-resources.tar', '.core.wasm', '.core2.wasm', '.core3.wasm', '.core4.wasm'].map(
      (ending) => `gen/llvm${ending}`,
    ),
  },
} satisfies Record<ToolchainName, unknown>;

export const TOOLCHAIN_NAMES = Object.keys(TOOLCHAINS) as ToolchainName[];

/** Not `.gz`, which some servers would inflate on the way. */
const pathOf = (name: string, version: string) => `${TOOLCHAIN_FOLDER}/${name}.${version}.gzip`;

const rawImports: Plugin = {
  name: 'raw',
  setup(bundler) {
    bundler.onLoad({ filter: /src.lab./ }, async ({ path, suffix }) =>
      suffix === '?raw' ? { contents: await readFile(path), loader: 'text' } : undefined,
    );
  },
};

/** A worker is one script, since its sandbox can load no other. */
const workerBundle = (entry: string): BuildOptions => ({
  entryPoints: [`src/lab/languages/${entry}`],
  bundle: true,
  minify: true,
  external: ['node:*', 'ws'],
  // The toolchains only take file names from this address. See src/lab/sandbox/serve.ts.
  define: { 'import.meta.url': '"file:///toolchain/"' },
  plugins: [rawImports],
  logLevel: 'error',
});

export const LAB_WORKER_BUNDLES = Object.values(TOOLCHAINS).flatMap(({ workers }) =>
  workers.map(workerBundle),
);

async function bundleWorker(entry: string): Promise<BuiltFile> {
  const { outputFiles } = await build({ ...workerBundle(entry), write: false });
  const script = outputFiles.map(({ text }) => text).join('');
  const name = basename(entry).replace(/ts$/, 'js');
  const hash = createHash('sha256').update(script).digest('hex').slice(0, 12);
  return { name, path: pathOf(name, hash), data: await compress(script) };
}

/** Compressing the compiler takes seconds, so each version is done once. */
async function packageFile(packageName: string, file: string): Promise<BuiltFile> {
  const folder = join('node_modules', packageName);
  const about = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8')) as {
    version: string;
  };
  const name = basename(file);
  const path = pathOf(name, about.version);
  const pack = async () => compress(await readFile(join(folder, file)), { chunkSize: 2 ** 24 });
  return { name, path, data: await cachedFile([path], pack) };
}

export function buildToolchain(name: ToolchainName): Promise<BuiltFile[]> {
  const toolchain = TOOLCHAINS[name];
  return Promise.all([
    ...toolchain.workers.map(bundleWorker),
    ...toolchain.files.map((file) => packageFile(toolchain.package, file)),
  ]);
}
