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

/** Every second piece is set as code. */
export const withCode = (pieces: readonly string[]): (Node | string)[] =>
  pieces.map((piece, at) => (at % 2 ? element('code', '', piece) : piece));

export const paragraph = (pieces: readonly string[], className = ''): HTMLElement =>
  element('p', className, ...withCode(pieces));
