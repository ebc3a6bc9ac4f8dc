import { formatNumber } from './numbers.ts';

/** A whole sentence with `{name}` gaps. With two forms, the value `count` picks between them. */
export type Message = string | { readonly one: string; readonly other: string };

export type MessageValues = Readonly<Record<string, string | number | bigint | undefined>>;

export const PLACEHOLDER = /\{(\w+)\}/g;

/** Fills in a message. The result is text, never HTML. A missing value is a bug, and throws. */
export function fill(message: Message, values: MessageValues = {}): string {
  const form = Number(values.count) === 1 ? 'one' : 'other';
  const template = typeof message === 'string' ? message : message[form];
  return template.replace(PLACEHOLDER, (_, name: string) => {
    const value = values[name];
    if (value === undefined) throw new TypeError(`No value for {${name}} in "${template}"`);
    return typeof value === 'string' ? value : formatNumber(value);
  });
}
