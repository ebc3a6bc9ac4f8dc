import { isRecord, type Format } from './format.ts';

/** A form's fields, by name and value. Labels and feedback are left to the page's language. */
export type Entries = readonly (readonly [name: string, value: string])[];

/** What a reader has done in one exercise. It is judged afresh each time that it is opened. */
export interface Answer {
  readonly entries: Entries;
  /** The button that was pressed last. */
  readonly request?: 'check' | 'hint' | 'reveal';
  /** When the reader asked for the right answer, as `Date.now()` gave it. */
  readonly shownAt?: number;
}

/** By `lesson/exercise`. `readAnswer` checks each, so a damaged one does not cost the others. */
export const ANSWERS: Format<Readonly<Record<string, unknown>>> = {
  name: 'answers',
  version: 1,
  empty: {},
  isValid: isRecord,
  merge: (mine, other) => ({ ...other, ...mine }),
};

const isEntry = (entry: unknown) =>
  Array.isArray(entry) && entry.length === 2 && entry.every((each) => typeof each === 'string');

const isAnswer = (value: unknown): value is Answer =>
  isRecord(value) &&
  Array.isArray(value.entries) &&
  value.entries.every(isEntry) &&
  [undefined, 'check', 'hint', 'reveal'].some((request) => request === value.request) &&
  (value.shownAt === undefined || typeof value.shownAt === 'number');

/** Nothing for a damaged answer, or one shown on another day: the reader may now earn that one. */
export function readAnswer(value: unknown, today = new Date()): Answer | undefined {
  if (!isAnswer(value)) return undefined;
  const shownOn = new Date(value.shownAt ?? today);
  return shownOn.toDateString() === today.toDateString() ? value : undefined;
}
