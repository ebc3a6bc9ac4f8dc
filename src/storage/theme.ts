import type { Format } from './format.ts';

/** Empty for the system's own. */
export type Theme = '' | 'light' | 'dark';

/** Bare, so that a line in the page's head can apply it before the first paint. */
export const THEME: Format<Theme> = {
  name: 'theme:1',
  version: 1,
  bare: true,
  empty: '',
  isValid: (data) => data === '' || data === 'light' || data === 'dark',
  merge: (mine, other) => mine || other,
};
