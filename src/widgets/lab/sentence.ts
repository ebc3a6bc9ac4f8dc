import type { Catalog } from '../../i18n/catalog.ts';
import { fill, templateOf, type Message, type MessageValues } from '../../i18n/message.ts';

export type LabText = Catalog['lab'];

/** Plain text and code by turns, plain text first. */
export type Sentence = readonly string[];

/** Fills in a message whose code stands between backticks. A backtick in a value is only text. */
export function sentence(message: Message, values: MessageValues = {}): Sentence {
  const template = templateOf(message, values);
  return template.split('`').map((piece) => fill(piece, values));
}
