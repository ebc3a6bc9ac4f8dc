// A picture carries the parts of the site's fonts that its labels use.
import { dataUrl } from './data-url.ts';
import { coversAny } from './unicode-range.ts';

const HANGUL = "'Apple SD Gothic Neo', 'Malgun Gothic'";
export const TEXT_FONTS = `'Hanoi Sans', Arial, Helvetica, ${HANGUL}, sans-serif`;
export const CODE_FONTS = `'Hanoi Mono', 'Hanoi Sans', Consolas, Menlo, ${HANGUL}, monospace`;

export const isCodeFont = (family: string): boolean => family.includes('Hanoi Mono');

async function inlined({ cssText, parentStyleSheet }: CSSFontFaceRule): Promise<string> {
  const path = /url\("(.+?)"\)/.exec(cssText)?.[1] ?? '';
  const response = await fetch(new URL(path, parentStyleSheet?.href ?? location.href));
  return response.ok ? cssText.replace(path, await dataUrl(await response.blob())) : '';
}

/** The `@font-face` rules for a picture, with their files inside. A file that fails is left out. */
export async function fontRulesFor(svg: Element): Promise<string> {
  const code = [...svg.querySelectorAll('text[font-family]')].map((text) => text.textContent);
  const textIn = (family: string) =>
    isCodeFont(family) ? code.join('') : family.includes('Hanoi Sans') ? svg.textContent : '';
  const rules = [...document.styleSheets]
    .filter(({ href }) => !href || href.startsWith(location.origin))
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter(({ style }) =>
      coversAny(
        style.getPropertyValue('unicode-range'),
        textIn(style.getPropertyValue('font-family')),
      ),
    );
  return (await Promise.all(rules.map((rule) => inlined(rule).catch(() => '')))).join('\n');
}
