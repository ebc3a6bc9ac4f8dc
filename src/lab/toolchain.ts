// What the build tells the page about the files in `toolchains/`.

export type ToolchainName = 'javascript' | 'python' | 'clang';

export interface ToolchainFile {
  /** What the toolchain calls it. */
  readonly name: string;
  /** Its gzipped copy, below the site's base path. A path never gets new contents. */
  readonly path: string;
  readonly bytes: number;
}

export type Manifest = Readonly<Record<ToolchainName, readonly ToolchainFile[]>>;

/** A toolchain's files by name, downloaded and inflated. */
export type Files = Readonly<Partial<Record<string, Blob>>>;

export const TOOLCHAIN_FOLDER = 'toolchains';
export const NOTICES_PATH = `${TOOLCHAIN_FOLDER}/licences.txt`;

export function fileOf(files: Files, name: string): Blob {
  const file = files[name];
  if (!file) throw new Error(`The toolchain has no ${name}`);
  return file;
}
