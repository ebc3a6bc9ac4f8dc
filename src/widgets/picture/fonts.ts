// A picture carries the parts of the site's font that its labels use.

/** Whether a CSS `unicode-range` holds any character of a text. */
export function coversAny(range: string, text: string): boolean {
  const spans = [...range.matchAll(/U\+([\da-f]+)(?:-([\da-f]+))?/gi)].map(
    ([, first = '', last = first]) => [parseInt(first, 16), parseInt(last, 16)] as const,
  );
  const points = Array.from(text, (character) => character.codePointAt(0) ?? 0);
  return spans.some(([first, last]) => points.some((point) => first <= point && point <= last));
}

export function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve(reader.result as string);
    };
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

async function inlined({ cssText, parentStyleSheet }: CSSFontFaceRule): Promise<string> {
  const path = /url\("(.+?)"\)/.exec(cssText)?.[1] ?? '';
  const response = await fetch(new URL(path, parentStyleSheet?.href ?? location.href));
  return response.ok ? cssText.replace(path, await dataUrl(await response.blob())) : '';
}

/** `@font-face` rules with their files inside. One that cannot be fetched is left to a fallback. */
export async function fontRulesFor(text: string): Promise<string> {
  const rules = [...document.styleSheets]
    .filter(({ href }) => href?.startsWith(location.origin))
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter((rule) => coversAny(rule.style.getPropertyValue('unicode-range'), text));
  return (await Promise.all(rules.map((rule) => inlined(rule).catch(() => '')))).join('\n');
}
