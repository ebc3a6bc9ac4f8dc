// For tests: runs `hanoi-unfolded serve` as a reader would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Starts the command on a free port, and waits for the address that it prints. */
export async function startServer(command: string, { node = process.execPath, cwd = '.' } = {}) {
  const child = spawn(node, [command, '--port', '0'], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [printed] = (await Promise.race([once(child.stdout, 'data'), exited])) as unknown[];
  const url = /http:\S+/.exec(String(printed))?.[0];
  const stop = async () => {
    child.kill();
    await exited;
  };
  if (url) return { url, stop, pid: child.pid };
  await stop();
  throw new Error(`${command} printed no address`);
}

/** Puts a copy of the built command in a folder, from where it serves that folder's `dist/`. */
export function copyCommand(folder: string): string {
  const command = join(folder, 'bin', 'hanoi-unfolded.js');
  mkdirSync(join(folder, 'bin'), { recursive: true });
  copyFileSync(join(import.meta.dirname, '../bin/hanoi-unfolded.js'), command);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module' }));
  return command;
}
