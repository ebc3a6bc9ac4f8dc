// Which words name pegs. Numbers and single letters always may.
import { BLANKS, PLACES, ROLES } from '../text/lexicon.ts';
import type { Name } from '../text/names.ts';
import { withoutColours } from '../text/terminal.ts';
import { codeOf, tokensOf, type Token } from '../text/tokens.ts';
import { findPhrases } from './phrases.ts';

const SAMPLED_PIECES = 600;
const LONGEST_MOVE = 40;
const MOST_NAMES = 5;
/** A move is a line, an item of a list, or what follows a prompt. */
const SEPARATORS = [/[\r\n]/, /[\r\n\])};]/, /[\r\n,]/, /[\r\n?]|: /];

const isWord = ({ type }: Token) => type === 'word' || type === 'letter';

/** The words of each piece of text, in tables of the pieces that are punctuated alike. */
function tabulate(pieces: readonly Token[][]): number[][][] {
  const tables = new Map<string, number[][]>();
  for (const tokens of pieces) {
    const words = tokens.filter(isWord).map(({ code }) => code);
    if (words.length < 2 || words.length > LONGEST_MOVE) continue;
    const outline = tokens
      .map(({ type, text }) => (type === 'sign' ? text.charAt(0) : type === 'number' ? '0' : 'w'))
      .join('');
    const table = tables.get(outline) ?? [];
    tables.set(outline, table);
    table.push(words);
  }
  return [...tables.values()];
}

/** Pegs show as two columns that draw on the same few words. */
function sharedWords(table: number[][]): number[] {
  const columns = (table[0] ?? [])
    .map((_, index) => new Set(table.map((words) => words[index] ?? 0)))
    .filter(({ size }) => size > 1 && size <= MOST_NAMES);
  return columns
    .filter((one) => columns.some((other) => other !== one && [...one].some((w) => other.has(w))))
    .flatMap((column) => [...column]);
}

/** One or two moves show no pattern, so there the usual names must do. */
const USUAL_WORDS = [...PLACES, ...ROLES]
  .flatMap((names) => [...names])
  .filter((name) => !['from', 'to', 'using', 'by'].includes(name))
  .map(codeOf);

/** The names with which a sample might be read: single words, and phrases if it has any. */
export function findVocabularies(sample: string): { words: Name[]; phrases?: Name[] } {
  const plain = withoutColours(sample);
  const splits = SEPARATORS.map((at) => plain.split(at, SAMPLED_PIECES).map(tokensOf));
  const shared = new Set(splits.flatMap((pieces) => tabulate(pieces).flatMap(sharedWords)));
  const words = (shared.size > 0 ? [...shared] : USUAL_WORDS).map((code) => [code]);
  const blanks = [...BLANKS].map((word) => [codeOf(word)]);
  return { words: words.concat(blanks), phrases: findPhrases(splits)?.concat(blanks) };
}
