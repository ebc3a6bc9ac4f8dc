import type { Language } from './languages.ts';
import { fill, type Message } from './message.ts';

/** A year is 365¼ days. */
export const SECONDS = { second: 1, minute: 60, hour: 3600, day: 86_400, year: 31_557_600 };

type Unit = keyof typeof SECONDS;

/** `manyYears` is for an amount that ends in a word, as in "585 billion". */
export type DurationMessages = Record<Unit | 'manyYears', Message>;

const UNITS = Object.keys(SECONDS) as Unit[];
const IN_WORDS_FROM = 1e6;

/** A length of time in the largest unit that fits, to three figures at most: `12.1 days`. */
export function formatDuration(
  seconds: bigint,
  text: DurationMessages,
  language: Language,
): string {
  const unit = UNITS.findLast((name) => seconds >= SECONDS[name]) ?? 'second';
  const count = Math.round((Number(seconds) / SECONDS[unit]) * 10) / 10;
  const inWords = count >= IN_WORDS_FROM;
  const amount = count.toLocaleString(language, {
    maximumSignificantDigits: 3,
    notation: inWords ? 'compact' : 'standard',
    compactDisplay: 'long',
    useGrouping: true,
  });
  return fill(text[inWords ? 'manyYears' : unit], { amount, count });
}
