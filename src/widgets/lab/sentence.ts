import type { Catalog } from '../../i18n/catalog.ts';
import { fill, type Message, type MessageValues } from '../../i18n/message.ts';

export type LabText = Catalog['lab'];

/** Plain text and code by turns, plain text first. */
export type Sentence = readonly string[];

/** Fills in a message whose code stands between backticks. A backtick in a value is only text. */
export function sentence(message: Message, values: MessageValues = {}): Sentence {
  const form = Number(values.count) === 1 ? 'one' : 'other';
  const template = typeof message === 'string' ? message : message[form];
  return template.split('`').map((piece) => fill(piece, values));
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export const paragraph = (pieces: Sentence, className = ''): HTMLElement =>
  element(
    'p',
    className,
    ...pieces.map((piece, at) => (at % 2 ? element('code', '', piece) : piece)),
  );
