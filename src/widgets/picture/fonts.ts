// A picture carries the parts of the site's font that its labels use.
import { dataUrl } from './data-url.ts';
import { coversAny } from './unicode-range.ts';

async function inlined({ cssText, parentStyleSheet }: CSSFontFaceRule): Promise<string> {
  const path = /url\("(.+?)"\)/.exec(cssText)?.[1] ?? '';
  const response = await fetch(new URL(path, parentStyleSheet?.href ?? location.href));
  return response.ok ? cssText.replace(path, await dataUrl(await response.blob())) : '';
}

/** `@font-face` rules with their files inside. One that cannot be fetched is left to a fallback. */
export async function fontRulesFor(text: string): Promise<string> {
  const rules = [...document.styleSheets]
    .filter(({ href }) => !href || href.startsWith(location.origin))
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter((rule) => rule.style.getPropertyValue('font-family').includes('Hanoi Sans'))
    .filter((rule) => coversAny(rule.style.getPropertyValue('unicode-range'), text));
  return (await Promise.all(rules.map((rule) => inlined(rule).catch(() => '')))).join('\n');
}
