/** Whether a CSS `unicode-range` holds any of some characters. A minifier may write `U+24??`. */
export function coversAny(range: string, characters: Iterable<string>): boolean {
  const codes = Array.from(characters, (character) => character.codePointAt(0) ?? 0);
  const spans = [...range.matchAll(/U\+([\da-f?]+)(?:-([\da-f]+))?/gi)];
  return spans.some(([, first = '', last = first]) => {
    const least = parseInt(first.replaceAll('?', '0'), 16);
    const most = parseInt(last.replaceAll('?', 'f'), 16);
    return codes.some((code) => least <= code && code <= most);
  });
}
