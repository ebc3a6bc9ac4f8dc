// Installs the package outside the checkout, in each way that the docs offer, and checks that the
// installed command serves every file of the site. Git installs the last commit.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startServer } from './server.ts';

const scratch = mkdtempSync(join(tmpdir(), 'hanoi-install-'));
// The Node that the reader has, not the newer one that scripts/launch.js may have fetched.
const node = process.env.npm_node_execpath ?? process.execPath;
const PATH = [dirname(node), process.env.PATH].join(delimiter);
const env = { ...process.env, PATH };

const gitOptions = /npm install --global (.*)git\+/.exec(
  readFileSync('docs/hosting.md', 'utf8'),
)?.[1];
assert(gitOptions !== undefined, 'docs/hosting.md has no command that installs from git');

const run = (command: string, cwd: string) =>
  execSync(command, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

const filesIn = (folder: string) =>
  globSync('**/*', { cwd: folder })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll('\\', '/'))
    .sort();

/** Two builds in different folders need not agree on the hashes in file names. */
const withoutHashes = (files: string[]) =>
  files.map((file) => file.replace(/^(_astro\/.*)\.[\w-]{8}(\.\w+)$/, '$1$2')).sort();

async function checkInstall(name: string, source: string, options = ''): Promise<void> {
  const prefix = join(scratch, name);
  mkdirSync(prefix);
  run(`npm install ${options} --prefix "${prefix}" "${source}"`, prefix);
  const [installed = ''] = globSync(join(prefix, '{.,lib}/node_modules/hanoi-unfolded'));
  const [command = ''] = globSync(join(prefix, '{node_modules/.bin,bin}/hanoi-unfolded'));
  assert(existsSync(command), `${name}: the command was not installed`);
  const files = filesIn(join(installed, 'dist'));
  assert.deepEqual(withoutHashes(files), withoutHashes(filesIn('dist')));

  const server = await startServer(command, { node, cwd: scratch });
  try {
    for (const file of files) {
      const response = await fetch(server.url + file.replace(/index\.html$/, ''));
      const body = Buffer.from(await response.arrayBuffer());
      assert(body.equals(readFileSync(join(installed, 'dist', file))), `${name}: ${file} differs`);
    }
  } finally {
    await server.stop();
  }
  const versions = `Node ${run('node --version', prefix)} and npm ${run('npm --version', prefix)}`;
  console.log(`${name}: served ${files.length} files under ${versions}`);
}

try {
  const tarball = run(`npm pack --silent --pack-destination "${scratch}"`, '.');
  const repository = `git+${pathToFileURL('.').href}#${run('git rev-parse HEAD', '.')}`;
  await checkInstall('tarball', join(scratch, tarball));
  await checkInstall('git', repository, gitOptions);
  await checkInstall('git-global', repository, `--global ${gitOptions}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
