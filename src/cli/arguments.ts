import { parseArgs } from 'node:util';
import { UsageError } from './messages.ts';

/** Reads at most one positional argument, and the named options, each of which takes a value. */
export function readArguments<Name extends string>(args: string[], names: readonly Name[]) {
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' as const }]));
  // Not strict, so that the refusals below can be in the reader's language.
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const values: Partial<Record<Name, string>> = {};
  const positionals = new Map<number, string>();

  for (const token of tokens) {
    const text = args[token.index] ?? '';
    if (token.kind === 'positional' || /^-\d/.test(text)) positionals.set(token.index, text);
    else if (token.kind === 'option') {
      const name = names.find((known) => known === token.name);
      if (!name) throw new UsageError('unknownOption', { value: token.rawName });
      if (token.value === undefined) throw new UsageError('missingValue', { value: token.rawName });
      values[name] = token.value;
    }
  }
  const [positional, extra] = positionals.values();
  if (extra !== undefined) throw new UsageError('extraArgument', { value: extra });
  return { positional, values };
}
