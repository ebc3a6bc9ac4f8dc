/** Each language by its code, with its name for itself. The first is the fallback. */
export const LANGUAGE_NAMES = { en: 'English', ko: '한국어' } as const;

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The first of the reader's locales (`ko-KR`, `ko_KR.UTF-8`) that the site speaks. */
export function pickLanguage(locales: readonly (string | undefined)[]): Language {
  for (const locale of locales) {
    const code = locale?.toLowerCase().split(/[-_.]/)[0];
    const language = LANGUAGES.find((known) => known === code);
    if (language) return language;
  }
  return 'en';
}
