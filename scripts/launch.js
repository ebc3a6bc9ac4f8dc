// Runs one of the project's tools, after making sure of a recent Node and the locked dependencies.
// It must itself run on an old Node with nothing installed, so it is plain JavaScript.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{ version?: string, optional?: boolean, engines?: { node?: string } }} LockEntry */

const root = fileURLToPath(new URL('..', import.meta.url));
const windows = process.platform === 'win32';
const locked = lockEntries('package-lock.json');

/** @param {string} file */
function lockEntries(file) {
  const path = join(root, file);
  /** @type {{ packages: Record<string, LockEntry | undefined> }} */
  const lock = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { packages: {} };
  return lock.packages;
}

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} folder */
function prependToPath(folder) {
  process.env.PATH = folder + delimiter + (process.env.PATH ?? '');
}

function ensureNode() {
  const oldest = locked['node_modules/astro']?.engines?.node?.match(/[\d.]+/)?.[0] ?? '';
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;

  const prefix = join(root, '.node');
  const bin = windows ? prefix : join(prefix, 'bin');
  if (!existsSync(join(bin, windows ? 'node.exe' : 'node'))) {
    const advice = `Node ${process.versions.node} is too old for Astro: install Node 24 from https://nodejs.org.`;
    if (spawnSync('micromamba', ['--version']).error) fail(advice);
    console.error(`Node ${process.versions.node} is too old for Astro. Putting Node 24 in .node/`);
    const create = ['create', '-yq', '-p', prefix, '--override-channels', '-c', 'conda-forge'];
    const { status } = spawnSync('micromamba', [...create, 'nodejs=24'], { stdio: 'inherit' });
    if (status !== 0) fail(advice);
  }
  prependToPath(bin);
}

function ensureDependencies() {
  const installed = lockEntries('node_modules/.package-lock.json');
  const upToDate = Object.entries(locked).every(
    ([path, entry]) => !path || entry?.optional || installed[path]?.version === entry?.version,
  );
  if (!upToDate) {
    console.error('Installing the locked dependencies');
    // Without scripts, `prepare` cannot start this again. The last two undo an outer npm's options.
    const install = ['ci', '--include=dev', '--ignore-scripts', '--no-global', '--no-dry-run'];
    const { status } = spawnSync('npm', install, { cwd: root, stdio: 'inherit', shell: windows });
    if (status !== 0) fail('Could not install the dependencies: see the messages from npm above.');
  }
  prependToPath(join(root, 'node_modules', '.bin'));
}

ensureNode();
ensureDependencies();
process.env.ASTRO_TELEMETRY_DISABLED = '1';

const [tool = 'node', ...args] = process.argv.slice(2);
const child = spawn(tool, args, { cwd: root, stdio: 'inherit', shell: windows });
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
  process.on(signal, () => child.kill(signal));
}
child.on('error', (error) => fail(`Could not run ${tool}: ${error.message}`));
child.on('exit', (code) => process.exit(code ?? 1));
