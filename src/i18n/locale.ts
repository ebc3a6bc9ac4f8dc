// The language that numbers and plurals follow. A page, a build of one, or a command has just one.
import type { Language } from './languages.ts';

const formatsFor = (language: Language) => ({
  language,
  numbers: new Intl.NumberFormat(language, { maximumFractionDigits: 20 }),
  plurals: new Intl.PluralRules(language),
});

let language: Language = 'en';
let formats: ReturnType<typeof formatsFor> | undefined;

export function setLocale(wanted: Language): void {
  language = wanted;
}

export const locale = () =>
  (formats = formats?.language === language ? formats : formatsFor(language));
