// The gzipped script of each English page.
import { builtPages } from '../built-pages.ts';
import { scriptBytes } from '../script-bytes.ts';
import { rounded } from './common.ts';

const row = (path: string) => rounded({ 'KB of script, gzipped': scriptBytes(path) / 1000 });

console.table(Object.fromEntries(builtPages('en/**').map((path) => [path, row(path)])));
