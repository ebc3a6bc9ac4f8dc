import { isRecord, type Format } from './format.ts';

export interface Progress {
  /** Each solved exercise, as `lesson/exercise`. */
  readonly solved: readonly string[];
  /** Where the reader last was. */
  readonly place?: { readonly lesson: string; readonly beat: string };
}

const isPlace = (place: unknown) =>
  isRecord(place) && typeof place.lesson === 'string' && typeof place.beat === 'string';

/** All that either has solved, at the place of `added` if it has one. */
export const mergeProgress = (progress: Progress, added: Progress): Progress => ({
  solved: [...new Set([...progress.solved, ...added.solved])],
  place: added.place ?? progress.place,
});

export const PROGRESS: Format<Progress> = {
  name: 'progress',
  version: 1,
  empty: { solved: [] },
  isValid: (data): data is Progress =>
    isRecord(data) &&
    Array.isArray(data.solved) &&
    data.solved.every((id) => typeof id === 'string') &&
    (data.place === undefined || isPlace(data.place)),
  merge: mergeProgress,
};

export const exerciseKey = (lesson: string, exercise: string): string => `${lesson}/${exercise}`;
