import type { Sentence } from './sentence.ts';

/** A new element. Strings become text, never markup. */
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
