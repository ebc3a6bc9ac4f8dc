// Names of several words, such as "Source Rod" and "the middle one". Every solution moves a disk
// to a peg and another away from it, and two such moves suggest three names:
//
//   before  X  link  V  …
//   before  V  link  Y  …
//
// The best three are those that, blanked out, leave the most moves with the same wording.
import { range } from '../text/column.ts';
import type { Name } from '../text/names.ts';
import type { Token } from '../text/tokens.ts';

const COMPARED_PIECES = 10;
const RATED_PIECES = 20;
const LONGEST_PIECE = 50;
const LONGEST_NAME = 6;
const LONGEST_LINK = 8;
const MOST_TRIED = 2000;
/** Words, joined as in `from_rod` or `A (source)`, or an emoji. */
const NAME =
  /^[\p{L}\p{Emoji_Presentation}][\p{L}\p{M}\p{Emoji_Presentation} _'-]*(?:\([\p{L} ]+\))?(?<![_'-])$/u;
const BLANK = ' ';

/** Spells a run of tokens with one character for each, so that runs can be compared as strings. */
class Alphabet {
  static readonly #FIRST = 0x100;
  readonly #tokens: Token[] = [];
  readonly #places = new Map<number | 'number', number>();

  spell(tokens: readonly Token[]): string {
    const places = tokens.map((token) => {
      const key = token.type === 'number' ? token.type : token.code;
      const place = this.#places.get(key) ?? this.#tokens.push(token) - 1;
      this.#places.set(key, place);
      return Alphabet.#FIRST + place;
    });
    return String.fromCharCode(...places);
  }

  read(spelt: string): Token[] {
    return range(spelt.length).flatMap(
      (at) => this.#tokens[spelt.charCodeAt(at) - Alphabet.#FIRST] ?? [],
    );
  }
}

/** Without the numbers, brackets and indentation around it, which differ from one move to the next. */
function trim(tokens: readonly Token[]): Token[] {
  const isKept = ({ type, text }: Token) =>
    type !== 'number' && (type !== 'sign' || NAME.test(text));
  const last = tokens.findLastIndex(isKept);
  const closes = tokens[last + 1]?.text === ')' && tokens[last - 1]?.text === '(';
  return tokens.slice(Math.max(0, tokens.findIndex(isKept)), last + (closes ? 2 : 1));
}

/** Every X, V and Y with which the second piece could start from where the first one ends. */
function* suggestNames(first: string, second: string, isName: (spelt: string) => boolean) {
  const namesAt = (start: number) =>
    range(Math.min(LONGEST_NAME, second.length - start))
      .map((last) => second.slice(start, start + last + 1))
      .filter(isName);
  const common = range(first.length).find((at) => first[at] !== second[at]) ?? -1;
  for (let start = common; start >= 0 && start > common - LONGEST_NAME; start--) {
    for (const via of namesAt(start)) {
      const end = start + via.length;
      for (const linked of range(Math.min(LONGEST_LINK + 1, second.length - end))) {
        const link = second.slice(end, end + linked);
        const from = first.slice(start, Math.max(start, first.indexOf(link + via, start + 1)));
        if (!isName(from)) continue;
        for (const to of namesAt(end + linked)) yield [from, via, to];
      }
    }
  }
}

/** How many pairs of pieces are worded alike around two names or three. */
function rate(names: readonly string[], pieces: readonly string[]): number {
  const anyName = new RegExp(names.toSorted((a, b) => b.length - a.length).join('|'), 'g');
  const wordings = pieces
    .map((piece) => piece.replace(anyName, BLANK))
    .filter((wording) => [3, 4].includes(wording.split(BLANK).length));
  return wordings.flatMap((one) => wordings.filter((other) => other === one).slice(1)).length;
}

function rateNames(pieces: readonly Token[][]) {
  const alphabet = new Alphabet();
  const counts = new Map<string, number>();
  for (const tokens of pieces.filter(({ length }) => length <= LONGEST_PIECE)) {
    const spelt = alphabet.spell(trim(tokens));
    if (spelt.length > 1) counts.set(spelt, (counts.get(spelt) ?? 0) + 1);
  }
  const commonest = [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([spelt]) => spelt)
    .slice(0, RATED_PIECES);
  const compared = commonest.slice(0, COMPARED_PIECES);

  const texts = new Map<string, string>();
  const textOf = (spelt: string) => {
    const text =
      texts.get(spelt) ??
      alphabet
        .read(spelt)
        .map((token) => token.text)
        .join(' ');
    texts.set(spelt, text);
    return text;
  };
  const isName = (spelt: string) => spelt.length <= LONGEST_NAME && NAME.test(textOf(spelt));
  const capitals = (spelt: string) => textOf(spelt).match(/\b[A-C]\b/g)?.length ?? 0;
  const hasNoCapital = (spelt: string) => capitals(spelt) === 0;
  const hasOneCapital = (spelt: string) => capitals(spelt) === 1;
  const suggested = compared
    .flatMap((first) => compared.flatMap((second) => [...suggestNames(first, second, isName)]))
    .filter((names) => new Set(names).size === 3)
    // In "A to B using C", the second peg is not "B using".
    .filter((names) => names.every(hasNoCapital) || names.every(hasOneCapital));
  const distinct = new Map(suggested.map((names) => [names.toSorted().join(BLANK), names]));
  return [...distinct.values()].slice(0, MOST_TRIED).map((names) => ({
    names: names.map((name) => alphabet.read(name)),
    score: rate(names, commonest),
  }));
}

/** `splits` are the ways of dividing a text into moves. Undefined if single words would do. */
export function findPhrases(splits: readonly Token[][][]): Name[] | undefined {
  const [best] = splits
    .flatMap(rateNames)
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.names.flat().length - b.names.flat().length);
  const isPhrase = (name: Token[]) => name.length > 1 || name[0]?.type === 'sign';
  if (!best?.names.some(isPhrase)) return undefined;
  return best.names.map((name) => name.map(({ code }) => code));
}
