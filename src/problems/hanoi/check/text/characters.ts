// What each UTF-16 code unit is to the tokeniser, worked out on first sight.

export const SPACE = 1;
const BREAK = 2;
export const SIGN = 3;
export const DIGIT = 4;
export const UPPER = 5;
export const LOWER = 6;
export const HANGUL = 7;
const HAN = 8;
const HIRAGANA = 9;
const KATAKANA = 10;

export const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/;

/** A word ends where the script changes, as in `A에서`. The first match counts. */
const CLASSES: readonly (readonly [RegExp, number])[] = [
  [LINE_BREAK, BREAK],
  [/[\s\p{Cc}\p{Cf}]/u, SPACE],
  [/\d/, DIGIT],
  // Chinese has no spaces, so its words for from, to, move and number stand alone.
  [/[从從由自到至向往把将將移号號]/, SIGN],
  [/\p{Lu}/u, UPPER],
  [/\p{sc=Hangul}/u, HANGUL],
  [/[\p{sc=Han}ん]/u, HAN],
  [/\p{sc=Hiragana}/u, HIRAGANA],
  [/[\p{sc=Katakana}ー]/u, KATAKANA],
  [/[\p{L}\p{M}]/u, LOWER],
];

const classes = new Uint8Array(1 << 16);

/** The plain lower-case form of each code unit that `classOf` has seen: `Ａ` is `a`, `①` is `1`. */
export const folded = new Uint16Array(1 << 16);

function learn(unit: number): number {
  const character = String.fromCharCode(unit);
  const plain = character.normalize('NFKC');
  const simple = plain.length === 1 ? plain : character;
  folded[unit] = simple.toLowerCase().charCodeAt(0);
  return (classes[unit] = CLASSES.find(([pattern]) => pattern.test(simple))?.[1] ?? SIGN);
}

export function classOf(unit: number): number {
  const known = classes[unit] ?? 0;
  return known > 0 ? known : learn(unit);
}
