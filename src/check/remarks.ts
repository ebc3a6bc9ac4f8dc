// The numbers in the lines around the moves: a count, the number of disks, or neither.
import { MAX_DISKS } from '../hanoi/puzzle.ts';
import { exactValue, roughValue } from './counts.ts';
import { ASIDE, COUNT, SIZE } from './lexicon.ts';

const READ_AT_EACH_END = 4000;
const NUMBER =
  /(?<![A-Za-z\d.])(?:(?<![^\s:=])-)?(?:\d{1,3}(?:([,.' ])\d{3})(?:\1\d{3})*(?![\d.,eE])|\d+(?:[.,]\d+(?=e)|\.\d+)?(?:e[+-]?\d+)?)|\binf(?:inity)?\b/gi;
/** A range in a prompt, a formula, and a terminal's colours. */
const NOISE =
  /\(\s*\d+\s*[-~–]\s*\d+\s*\)|\d+\s*(?:~|\.\.|to|<=?\s*n\s*<=?)\s*\d+|2\s*(?:\^|\*\*)\s*\w+\s*-\s*1|\p{Cc}\[[\d;]*m/giu;

/** A line, or the part of one, that holds no move. */
export interface Remark {
  readonly line: number;
  readonly text: string;
  /** The text without its numbers, by which a recurring remark is known. */
  readonly form: string;
}

export interface Claim {
  readonly line: number;
  readonly text: string;
  /** What the wording says that the number is. `bare` is a number with no wording. */
  readonly role: 'count' | 'size' | 'bare' | 'unknown';
}

/** The lines of a piece of text that starts on `firstLine`. Of a long one, those near its ends. */
export function remarksIn(piece: string, firstLine: number): Remark[] {
  const remarks: Remark[] = [];
  const breaks = /\r\n?|[\n\u2028\u2029]|$/g;
  for (let start = 0, line = firstLine; start < piece.length; start = breaks.lastIndex, line++) {
    const end = breaks.exec(piece)?.index ?? piece.length;
    if (start > READ_AT_EACH_END && end < piece.length - READ_AT_EACH_END) continue;
    const raw = piece.slice(Math.max(start, end - 500), end);
    const text = raw.normalize('NFKC').replace(NOISE, ' ').trim();
    if (text) remarks.push({ line, text, form: text.replace(/\d+/g, '0').replace(/s\b|\s/g, '') });
  }
  return remarks;
}

/** In "3 disks take 7 moves", each number goes by the words nearest to it. */
function roleOf(before: string, number: string, after: string, isLast: boolean): Claim['role'] {
  const next = /^\s*\S*/.exec(after)?.[0] ?? '';
  if (/^\s*[개个個枚층层層]/.test(next) || (SIZE.test(next) && !/^\s*[,.;:]/.test(next)))
    return 'size';
  if (/^\s*[\p{L}]/u.test(next) && COUNT.test(number + next)) return 'count';
  const nearest = before.split(/[,;]/).at(-1) ?? '';
  const endOf = (words: RegExp) =>
    nearest.search(new RegExp(`(?:${words.source})(?!.*(?:${words.source}))`, 'i'));
  const [size, count] = [endOf(SIZE), endOf(COUNT)];
  if (
    /(?:mov|step|이동|옮).*(?:[:=]|\bis)\s*$/i.test(nearest) &&
    !/enter|input|입력/i.test(nearest)
  )
    return 'count';
  if (
    size >= 0 &&
    (size > count || !/mov|step|횟수/i.test(nearest) || /enter|input|입력/i.test(nearest))
  )
    return 'size';
  return count >= 0 || (isLast && COUNT.test(before + after)) ? 'count' : 'unknown';
}

export function claimsIn({ line, text }: Remark): Claim[] {
  const found = [...text.matchAll(NUMBER)];
  const isWorded = /\p{L}/u.test(text.replace(NUMBER, '').replace(/(?<=^\s*)n$/, ''));
  if (!isWorded) {
    const isAlone = found.length === 1 && !/^[[(].*[\])]$|\|/.test(text);
    return isAlone ? [{ line, text: found[0]?.[0] ?? '', role: 'bare' }] : [];
  }
  return found.flatMap(({ 0: number, index }, at) => {
    const previous = found[at - 1];
    const before = text.slice(previous ? previous.index + previous[0].length : 0, index);
    const after = text.slice(index + number.length, found[at + 1]?.index);
    const role = roleOf(before, number, after, at === found.length - 1);
    const isAside =
      ASIDE.test(before.split(/[,;]/).at(-1) ?? '') || ASIDE.test(/^\s*\w*/.exec(after)?.[0] ?? '');
    return isAside || (role === 'unknown' && ASIDE.test(text))
      ? []
      : [{ line, text: number, role }];
  });
}

/** The number of disks that a claim could give. */
export function asDisks({ text }: Claim): number | undefined {
  const value = Number(exactValue(text));
  return value >= 1 && value <= MAX_DISKS ? value : undefined;
}

/** Whether a number is what a slip in counting `moves` would give. */
export const isNear = ({ text }: Claim, moves: number): boolean =>
  Math.abs(roughValue(text) - moves) <= Math.max(1, moves * 1e-5);
