import type { Format } from './format.ts';

/** Whether the reader is done with the explorer's line on what to press. */
export const EXPLORER_HINT: Format<boolean> = {
  name: 'explorer-hint',
  version: 1,
  empty: false,
  isValid: (data) => typeof data === 'boolean',
  merge: (mine, other) => mine || other,
};
