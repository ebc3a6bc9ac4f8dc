// npm runs this when it packs the project or installs it from git, and then the site must be built.
// It also runs it after a plain `npm ci` or `npm install` in the checkout, and then it must not be.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const { env } = process;
const root = realpathSync(fileURLToPath(new URL('..', import.meta.url)));
const windows = process.platform === 'win32';
const isGlobal = env.npm_config_global === 'true';
const leavesCheckout =
  isGlobal ||
  ['pack', 'publish', 'link'].includes(env.npm_command ?? '') ||
  realpathSync(env.npm_config_local_prefix ?? root) !== root;

/**
 * In `npm install --global <git URL>`, npm links its temporary clone where the package belongs,
 * unpacks through that link, and then deletes the clone. It needs a real folder there.
 */
function replaceLinkToClone() {
  const modules = join(env.npm_config_global_prefix ?? '', windows ? '' : 'lib', 'node_modules');
  const installed = join(modules, 'hanoi-unfolded');
  if (!existsSync(installed) || realpathSync(installed) !== root) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

// With a git URL this runs twice. The variable marks the first run, which only installs.
if (env._PACOTE_NO_PREPARE_) {
  if (isGlobal) replaceLinkToClone();
} else if (leavesCheckout) {
  // Standard output is kept for the name of the tarball.
  const { status } = spawnSync('npm', ['run', 'build'], {
    cwd: root,
    stdio: [0, 2, 2],
    shell: windows,
  });
  process.exitCode = status ?? 1;
}
