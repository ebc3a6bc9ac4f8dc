#!/usr/bin/env node
import { checkCommand } from './check.ts';
import { CommandError, say, UsageError } from './messages.ts';
import { serveCommand } from './serve.ts';
import { solveCommand } from './solve.ts';
import { printLines } from './streams.ts';

const commands = new Map([
  ['serve', serveCommand],
  ['solve', solveCommand],
  ['check', checkCommand],
]);

async function run(words: string[]): Promise<void> {
  if (words.some((arg) => arg === '--help' || arg === '-h')) {
    await printLines([say('usage')]);
    return;
  }
  const [name = 'serve', ...args] = words[0]?.startsWith('-') ? ['serve', ...words] : words;
  const command = commands.get(name);
  if (!command) throw new UsageError('unknownCommand', { value: name });
  await command(args);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  console.error(`hanoi-unfolded: ${error.message}`);
  if (error instanceof UsageError) console.error(say('seeHelp'));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
