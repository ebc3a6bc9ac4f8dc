import { CODE_LANGUAGES, type CodeLanguage } from '../player/setup.ts';
import type { Format } from './format.ts';

/** The programming language that the reader last chose in a lesson. */
export const CODE_LANGUAGE: Format<CodeLanguage | null> = {
  name: 'code-language',
  version: 1,
  empty: null,
  isValid: (data): data is CodeLanguage | null =>
    data === null || CODE_LANGUAGES.some((language) => language === data),
  merge: (mine, other) => mine ?? other,
};
