// Pretendard comes as some ninety subsets, and the site's text needs only part of them.

/** The code points in a `unicode-range`, which a minifier may have written as `U+24??`. */
const rangesIn = (rule: string) =>
  [...rule.matchAll(/U\+([\da-f?]+)(?:-([\da-f]+))?/gi)].map(([, first = '', last = first]) => ({
    first: parseInt(first.replaceAll('?', '0'), 16),
    last: parseInt(last.replaceAll('?', 'f'), 16),
  }));

/** The names of the font files that a browser would not fetch to show any character of `text`. */
export function unusedSubsets(css: string, text: string): string[] {
  const codes = [...new Set(text)].map((character) => character.codePointAt(0) ?? 0);
  return [...css.matchAll(/@font-face\s*\{[^}]*unicode-range[^}]*\}/g)].flatMap(([rule]) => {
    const used = rangesIn(rule).some(({ first, last }) =>
      codes.some((code) => first <= code && code <= last),
    );
    return used ? [] : (rule.match(/[^/]+\.woff2/g) ?? []);
  });
}
