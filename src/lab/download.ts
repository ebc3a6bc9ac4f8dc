import manifest from 'virtual:toolchains';
import { assetPath } from '../course/routes.ts';
import type { Files, ToolchainFile, ToolchainName } from './toolchain.ts';

const CACHE_NAME = 'hanoi-unfolded:toolchains';

export class DownloadError extends Error {}

/** Storage may be blocked or full. The lab then downloads again on the next visit. */
async function withCache<Value>(use: (cache: Cache) => Promise<Value>): Promise<Value | undefined> {
  try {
    return await use(await caches.open(CACHE_NAME));
  } catch {
    return undefined;
  }
}

const stored = ({ path }: ToolchainFile) => withCache((cache) => cache.match(assetPath(path)));

const inflate = (packed: Blob) =>
  new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).blob();

/** How much a first run of this toolchain still has to download. */
export async function bytesToDownload(name: ToolchainName): Promise<number> {
  const sizes = manifest[name].map(async (file) => ((await stored(file)) ? 0 : file.bytes));
  return (await Promise.all(sizes)).reduce((sum, bytes) => sum + bytes, 0);
}

async function load(file: ToolchainFile, signal: AbortSignal, count: (bytes: number) => void) {
  const kept = await (
    await stored(file)
  )
    ?.blob()
    .then(inflate)
    .catch(() => undefined);
  if (kept) return kept;
  const response = await fetch(assetPath(file.path), { signal });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const packed = await new Response(response.body.pipeThrough(counter)).blob();
  // Inflating first checks the file, so a broken download is never kept.
  const whole = await inflate(packed);
  await withCache((cache) => cache.put(assetPath(file.path), new Response(packed)));
  return whole;
}

async function dropOldVersions(cache: Cache): Promise<void> {
  const current = Object.values(manifest).flat();
  for (const request of await cache.keys()) {
    if (!current.some(({ path }) => request.url.endsWith(path))) await cache.delete(request);
  }
}

/** Gets a toolchain's files, from the cache where it can. Files that arrived whole are kept. */
export async function download(
  name: ToolchainName,
  signal: AbortSignal,
  report: (done: number, total: number) => void,
): Promise<Files> {
  const total = await bytesToDownload(name);
  const failed = new AbortController();
  const either = AbortSignal.any([signal, failed.signal]);
  let done = 0;
  const count = (bytes: number) => {
    if (!either.aborted) report((done += bytes), Math.max(total, done));
  };
  if (total > 0) count(0);
  try {
    const loads = manifest[name].map(
      async (file) => [file.name, await load(file, either, count)] as const,
    );
    const files = Object.fromEntries(await Promise.all(loads));
    await withCache(dropOldVersions);
    return files;
  } catch (error) {
    failed.abort();
    signal.throwIfAborted();
    throw new DownloadError(error instanceof Error ? error.message : String(error));
  }
}
