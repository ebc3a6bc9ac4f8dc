import { execFileSync, execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSite } from '../../src/cli/site.ts';

export const RELEASE = '5c23508';

/** The folder of the released commit's site, which is built from git the first time. */
export function releasedSite(): string {
  const cwd = join(tmpdir(), `hanoi-unfolded-${RELEASE}`);
  const folder = join(cwd, 'dist');
  if (readSite(folder)) return folder;

  console.log(`Building ${RELEASE} in ${cwd}`);
  rmSync(cwd, { recursive: true, force: true });
  execFileSync('git', ['clone', '--quiet', '--no-checkout', '.', cwd]);
  execFileSync('git', ['checkout', '--quiet', RELEASE], { cwd });
  // This also installs what that commit had locked.
  execSync('npm run build', { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
  return folder;
}
