import { parseArgs } from 'node:util';
import { UsageError } from './messages.ts';

/** Reads at most one positional argument, the options that take a value, and those that do not. */
export function readArguments<Name extends string, Flag extends string = never>(
  args: string[],
  names: readonly Name[],
  flagNames: readonly Flag[] = [],
) {
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' as const }]));
  // Not strict, so that the refusals below can be in the reader's language.
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const values: Partial<Record<Name, string>> = {};
  const flags = new Set<Flag>();
  const positionals = new Map<number, string>();

  for (const token of tokens) {
    const text = args[token.index] ?? '';
    if (token.kind === 'positional' || /^-\d/.test(text)) positionals.set(token.index, text);
    else if (token.kind === 'option') {
      const flag = flagNames.find((known) => known === token.name);
      if (flag) {
        if (token.inlineValue) throw new UsageError('unwantedValue', { value: token.rawName });
        flags.add(flag);
        continue;
      }
      const name = names.find((known) => known === token.name);
      if (!name) throw new UsageError('unknownOption', { value: token.rawName });
      if (token.value === undefined) throw new UsageError('missingValue', { value: token.rawName });
      values[name] = token.value;
    }
  }
  const [positional, extra] = positionals.values();
  if (extra !== undefined) throw new UsageError('extraArgument', { value: extra });
  return { positional, values, flags };
}
