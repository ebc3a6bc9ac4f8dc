import { locale } from './locale.ts';
import { formatNumber } from './numbers.ts';

type Forms = Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & { readonly other: string };

/**
 * A whole sentence with `{name}` gaps. With several forms, the value `count` picks one by the
 * language's plural rules. `one` also serves for exactly 1 in a language with no plural.
 */
export type Message = string | Forms;

export type MessageValues = Readonly<Record<string, string | number | bigint | undefined>>;

export const PLACEHOLDER = /\{(\w+)\}/g;

/** The form of a message that its values call for, with its gaps still in it. */
export function templateOf(message: Message, values: MessageValues): string {
  if (typeof message === 'string') return message;
  const count = Number(values.count);
  return message[count === 1 ? 'one' : locale().plurals.select(count)] ?? message.other;
}

/** Fills in a message. The result is text, never HTML. A missing value is a bug, and throws. */
export function fill(message: Message, values: MessageValues = {}): string {
  const template = templateOf(message, values);
  return template.replace(PLACEHOLDER, (_, name: string) => {
    const value = values[name];
    if (value === undefined) throw new TypeError(`No value for {${name}} in "${template}"`);
    return typeof value === 'string' ? value : formatNumber(value);
  });
}
