import { BLANKS, PLACES, ROLES } from './lexicon.ts';
import { codeOf, Tokens } from './tokens.ts';

const LONGEST_MOVE = 40;
const MOST_NAMES = 5;
/** A move is a line, an item of a list, or what follows a prompt. */
const SEPARATORS = [/[\r\n]/, /[\r\n\])};]/, /[\r\n,]/, /[\r\n?]|: /];

/** The words of each piece of text, in tables of the pieces that are punctuated alike. */
function tabulate(pieces: readonly string[]): number[][][] {
  const tables = new Map<string, number[][]>();
  for (const piece of pieces) {
    const tokens = new Tokens(piece);
    const words = [];
    let outline = '';
    for (let type = tokens.next(); type !== 'end'; type = tokens.next()) {
      if (type === 'word' || type === 'letter') words.push(tokens.code);
      outline += type === 'sign' ? tokens.text.charAt(0) : type === 'number' ? '0' : 'w';
    }
    if (words.length < 2 || words.length > LONGEST_MOVE) continue;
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

/** The codes of the words in a sample that may name pegs. Numbers and single letters always may. */
export function findPegWords(sample: string): Set<number> {
  const found = SEPARATORS.flatMap((separator) =>
    tabulate(sample.split(separator, 600)).flatMap(sharedWords),
  );
  // One or two moves show no pattern, so there the usual names must do.
  const usual = found.length > 0 ? [] : [...PLACES, ...ROLES].flatMap((names) => [...names]);
  const names = [...usual.filter((name) => name !== 'from' && name !== 'to'), ...BLANKS];
  return new Set([...found, ...names.map(codeOf)]);
}
