import type { MiddlewareHandler } from 'astro';
import { pickLanguage } from './i18n/languages.ts';
import { setLocale } from './i18n/locale.ts';

/** Pages are built one at a time, each with the numbers and plurals of its own language. */
export const onRequest: MiddlewareHandler = ({ params }, next) => {
  setLocale(pickLanguage([params.lang]));
  return next();
};
