// One move repeats nothing, so only its wording can show that it is one.
import { DISK, directionOf, MOVE, OBJECT_PARTICLE } from '../text/lexicon.ts';
import type { Name } from '../text/names.ts';
import { range } from '../text/column.ts';
import { readLines, Table, type Kind } from '../text/table.ts';
import { isNumber, tokensOf, wordsOf, type Token } from '../text/tokens.ts';
import { isDirected, linkOf, orient, speaksOfSeveral } from './link.ts';
import type { Pattern } from './pattern.ts';
import { USUAL_PEGS } from './pegs.ts';

const LONGEST_TEXT = 1000;
const LONGEST_NAME = 4;
/** A list that opens with a list. PHP puts an index and the word `Array` between the two. */
const NESTED = /[[({]\s*(?:array\s*)?[[({]/i;

interface LoneMove {
  readonly table: Table;
  readonly pattern: Pattern;
  /** Whether the wording leaves no doubt. If it does, the reader must say that there is one disk. */
  readonly isCertain: boolean;
}

const saysFrom = (text: string) => wordsOf(text).some((word) => directionOf(word) === 'backwards');

/** The words up to the next number, sign or preposition. */
function leadingWords(tokens: readonly Token[]): Token[] {
  const end = tokens.findIndex(
    ({ type, text }) =>
      type === 'number' ||
      (type === 'sign' && text !== '_') ||
      isDirected(text) ||
      OBJECT_PARTICLE.test(text),
  );
  return tokens.slice(0, Math.min(end < 0 ? Infinity : end, LONGEST_NAME));
}

/** The names on either side of an arrow, or in "from … to …". */
function namesIn(line: string): Name[] {
  const tokens = tokensOf(line);
  const link = tokens.findLastIndex(({ text }) => directionOf(text) === 'onwards');
  if (link < 0 || !(saysFrom(line) || tokens[link]?.type === 'sign')) return [];
  const shaft = /^[-=]/.test(tokens[link - 1]?.text ?? '') ? 1 : 0;
  const from = leadingWords(tokens.slice(0, link - shaft).reverse()).reverse();
  const to = leadingWords(tokens.slice(link + 1));
  return from.length > 0 && to.length > 0
    ? [from, to].map((name) => name.map(({ code }) => code))
    : [];
}

/** A row that ends in two pegs, with at most a step and a disk besides. */
function asMove(table: Table, kind: Kind, names: readonly Name[]): LoneMove | undefined {
  const { first: row, size, count } = kind;
  const codes = range(size).map((field) => table.code(row, field));
  // A small letter is more likely a preposition than a peg.
  const words = range(size).filter((field) => /^(?!\p{Ll}$)\D/u.test(table.printed(row, field)));
  const [left = -1, right = -1] = words.length > 0 ? words.slice(-2) : [size - 2, size - 1];
  if (count > 1 || size > 5 || words.length > 2 || left < 0 || right < 0) return undefined;
  const [from = 0, to = 0] = [codes[left], codes[right]];
  const others = codes.filter((code, at) => at !== left && at !== right && isNumber(code));
  const fields = orient(table, row, left, right);
  if (from === to || others.some((code) => code > 1) || speaksOfSeveral(table, row))
    return undefined;

  const [text, link] = [table.textOf(row), linkOf(table, row, fields)];
  const areUsual = USUAL_PEGS.some((pegs) => pegs.includes(from) && pegs.includes(to));
  const saysMove = MOVE.test(text) || DISK.test(text);
  const pattern = { kind, fields, score: 0 };
  if (!areUsual) {
    const isNamed = !isNumber(from) && names.length > 0 && isDirected(link);
    return isNamed ? { table, pattern, isCertain: saysMove } : undefined;
  }
  const isPair = /^['"]?\s*,\s*['"]?$/.test(link.trim()) && NESTED.test(text);
  // Numbers in a sentence may be anything, unless they are those of disk 1 leaving the first peg.
  if (isNumber(from)) {
    const isSentence = others.length > 0 && from < 2 && /^[^:\d]*\p{L}[^:\d]*$/u.test(link);
    return isPair || isSentence ? { table, pattern, isCertain: true } : undefined;
  }
  const isCertain =
    isPair || others.length > 0 || ((saysMove || saysFrom(text)) && isDirected(link));
  return { table, pattern, isCertain };
}

/** The only move of a short text in which no pattern was found: on one line, or over several. */
export function findLoneMove(text: string): LoneMove | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const movesWith = (table: Table, names: readonly Name[]) =>
    table.kinds.flatMap((kind) => asMove(table, kind, names) ?? []);
  const names = text.split(/[\r\n]/).flatMap(namesIn);
  const lines = readLines(text, names);
  const whole = new Table(text, lines.values);
  whole.add(0, lines.line.at(0), 0, 0, lines.values.code.length);
  const byLine = movesWith(lines, names);
  const [only, another] = byLine.length > 0 ? byLine : movesWith(whole, []);
  return another ? undefined : only;
}
