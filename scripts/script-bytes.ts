import { parse } from 'acorn';
import { simple } from 'acorn-walk';
import { parseHTML } from 'linkedom';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

interface Chunk {
  readonly bytes: number;
  readonly imports: readonly string[];
  /** What it may load later, with `import()`. */
  readonly lazyImports: readonly string[];
}

const SITE = join(import.meta.dirname, '../dist');
const chunks = new Map<string, Chunk>();

function readChunk(file: string): Chunk {
  const source = readFileSync(file, 'utf8');
  const imports: string[] = [];
  const lazyImports: string[] = [];
  const addTo = (list: string[]) => (node: { source?: { start: number; end: number } | null }) => {
    const path = node.source && source.slice(node.source.start + 1, node.source.end - 1);
    if (path?.startsWith('.')) list.push(join(dirname(file), path));
  };
  simple(parse(source, { ecmaVersion: 'latest', sourceType: 'module' }), {
    ImportDeclaration: addTo(imports),
    ExportAllDeclaration: addTo(imports),
    ExportNamedDeclaration: addTo(imports),
    ImportExpression: addTo(lazyImports),
  });
  return { bytes: gzipSync(source).length, imports, lazyImports };
}

function chunkAt(file: string): Chunk {
  const chunk = chunks.get(file) ?? readChunk(file);
  chunks.set(file, chunk);
  return chunk;
}

/** The chunks that must load before these can run, themselves included. */
function withImports(files: readonly string[]): Chunk[] {
  const needed = new Set(files);
  for (const file of needed) for (const other of chunkAt(file).imports) needed.add(other);
  return Array.from(needed, chunkAt);
}

/**
 * The gzipped script of a built page: its inline scripts, its chunks with all that they import, and
 * the largest one thing that it may load on demand.
 */
export function scriptBytes(path: string): number {
  const html = readFileSync(join(SITE, path.replace(/\/$/, '/index.html')), 'utf8');
  const scripts = [
    ...parseHTML(html).document.querySelectorAll('script:not([type="application/json"])'),
  ];
  const inline = gzipSync(scripts.map((script) => script.textContent).join('\n')).length;
  const files = scripts.flatMap((script) => script.getAttribute('src') ?? []);
  const entries = files.map((file) => join(SITE, file));
  const bytesOf = (all: string[]) => withImports(all).reduce((sum, { bytes }) => sum + bytes, 0);
  const lazy = withImports(entries).flatMap((chunk) => chunk.lazyImports);
  return inline + Math.max(bytesOf(entries), ...lazy.map((file) => bytesOf([...entries, file])));
}
