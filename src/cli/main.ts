#!/usr/bin/env node
import { checkCommand } from './check.ts';
import { say, UsageError } from './messages.ts';
import { solveCommand } from './solve.ts';

const commands = new Map([
  ['solve', solveCommand],
  ['check', checkCommand],
]);

async function run([name, ...args]: string[]): Promise<void> {
  if ([name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    console.log(say('usage'));
    return;
  }
  if (name === undefined) throw new UsageError('noCommand');
  const command = commands.get(name);
  if (!command) throw new UsageError('unknownCommand', { value: name });
  await command(args);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`hanoi-unfolded: ${error.message}\n${say('seeHelp')}`);
  process.exitCode = 2;
}
