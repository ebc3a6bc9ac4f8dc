import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const FOLDER = 'node_modules/.cache/hanoi-unfolded';

/** Makes a slow file once for the same inputs, and keeps it from build to build. */
export async function cachedFile(
  inputs: readonly (string | Buffer)[],
  make: () => Promise<Buffer>,
): Promise<Buffer> {
  const digest = inputs.reduce((hash, input) => hash.update(input), createHash('sha256'));
  const path = join(FOLDER, digest.digest('hex'));
  if (!existsSync(path)) {
    // Another build may be reading the same file.
    const partial = join(FOLDER, randomUUID());
    await mkdir(FOLDER, { recursive: true });
    await writeFile(partial, await make());
    await rename(partial, path);
  }
  return readFile(path);
}
