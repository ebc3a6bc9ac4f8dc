import { BREAK, classOf, DIGIT, folded, HANGUL, LOWER, SIGN, SPACE, UPPER } from './characters.ts';

export type TokenType = 'number' | 'letter' | 'word' | 'sign' | 'break' | 'end';

/** The code of a number is the number. That of a letter or a word is a hash, from here up. */
const FIRST_WORD = 1 << 29;
const LONGEST_VALUE = 60;

export const isNumber = (code: number): boolean => code < FIRST_WORD;

export const mix = (hash: number, next: number): number =>
  (Math.imul(hash ^ next ^ (hash >>> 15), 0x2c1b3c6d) + 1) | 0;

const spell = (hash: number, unit: number): number =>
  (Math.imul(hash, 65599) + (folded[unit] ?? 0)) & (FIRST_WORD - 1);

const TERMINAL_CODE = /\[[\d;?]*[A-Za-z]/y;
const ORDINAL = /(?:st|nd|rd|th)\b/y;
const MINUS = /(?<=^|[\s[(,:=])-\d+(?![\d-])/y;
/** A peg that a missing space has joined to what follows: `AC`, `Ato C`, `CMove`. */
const JOINED_PEG = /[A-C](?=[A-C](?![A-Za-z])|to(?![a-z])|[A-Z][a-z])/y;
const PARTICLE = /(?<=.)(?:에서부터|에서|부터|까지|으로|(?<!으)로|을|를)$/;
/** A Korean particle changes with the sound before it, which is no change of wording. */
const PARTICLE_FORMS = new Map(Object.entries({ 으로: '로', 을: '를', 이: '가', 은: '는' }));

/** Walks through a text. After `next`, the fields describe the token. */
export class Tokens {
  start = 0;
  end = 0;
  code = 0;
  readonly #text: string;
  #korean?: Map<number, { length: number; code: number }>;

  constructor(text: string) {
    this.#text = text;
  }

  get text(): string {
    return this.#text.slice(this.start, this.end);
  }

  next(): TokenType {
    const text = this.#text;
    for (let at = this.end; at < text.length; at = this.end) {
      const unit = text.charCodeAt(at);
      const kind = classOf(unit);
      this.start = at;
      this.end = at + 1;
      if (kind === SPACE) {
        if (unit === 0x1b) this.#take(TERMINAL_CODE, at + 1);
      } else if (kind > DIGIT) return this.#word(kind);
      else if (kind === DIGIT) return this.#number();
      else if (kind === BREAK) {
        if (unit === 13 && text.charCodeAt(at + 1) === 10) this.end++;
        return 'break';
      } else if (unit === 45 && this.#classAt(at + 1) === DIGIT && this.#take(MINUS, at)) {
        this.code = Math.max(Number(this.text), -FIRST_WORD);
        return 'number';
      } else {
        // A rule of any length is one sign.
        while (text.charCodeAt(this.end) === unit) this.end++;
        this.code = folded[unit] ?? 0;
        return 'sign';
      }
    }
    this.start = this.end = text.length;
    return 'end';
  }

  #classAt(at: number): number {
    return at < this.#text.length ? classOf(this.#text.charCodeAt(at)) : SIGN;
  }

  #take(pattern: RegExp, at: number): boolean {
    pattern.lastIndex = at;
    const found = pattern.test(this.#text);
    if (found) this.end = pattern.lastIndex;
    return found;
  }

  #number(): TokenType {
    let value = 0;
    for (this.end = this.start; this.#classAt(this.end) === DIGIT; this.end++) {
      value = Math.min(
        value * 10 + (folded[this.#text.charCodeAt(this.end)] ?? 0) - 48,
        FIRST_WORD - 1,
      );
    }
    this.code = value;
    if (this.#classAt(this.end) === LOWER) this.#take(ORDINAL, this.end);
    return 'number';
  }

  #word(kind: number): TokenType {
    const { start } = this;
    const text = this.#text;
    const second = this.#classAt(start + 1);
    const mayBeJoined = kind === UPPER && second > DIGIT && text.charCodeAt(start) <= 67;
    const limit = mayBeJoined && this.#take(JOINED_PEG, start) ? start : text.length;
    // A capital after a small letter starts a new word, as in `pegA`.
    const rest = kind === UPPER && second === LOWER ? LOWER : kind;
    let hash = spell(0, text.charCodeAt(start));
    let end = start + 1;
    for (; end < limit; end++) {
      const unit = text.charCodeAt(end);
      if (classOf(unit) !== rest) break;
      hash = spell(hash, unit);
    }
    this.end = end;
    this.code = hash | FIRST_WORD;
    if (kind === HANGUL) this.#dropParticle();
    return kind < HANGUL && end === start + 1 ? 'letter' : 'word';
  }

  /** Leaves the particle of `왼쪽에서` to be the next token. */
  #dropParticle(): void {
    this.#korean ??= new Map();
    let stem = this.#korean.get(this.code);
    if (!stem) {
      const word = this.text.replace(PARTICLE, '');
      stem = { length: word.length, code: codeOf(PARTICLE_FORMS.get(word) ?? word) };
      if (this.#korean.size < 1000) this.#korean.set(this.code, stem);
    }
    this.end = this.start + stem.length;
    this.code = stem.code;
  }
}

/** The code that a word has as a token. For a letter, codes follow the alphabet. */
export function codeOf(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) {
    classOf(word.charCodeAt(at));
    hash = spell(hash, word.charCodeAt(at));
  }
  return hash | FIRST_WORD;
}

export function tokenAt(text: string, offset: number): string {
  const tokens = new Tokens(text.slice(offset, offset + LONGEST_VALUE));
  tokens.next();
  return tokens.text;
}

/** The letters and words of a text, in lower case. */
export function wordsOf(text: string): string[] {
  const tokens = new Tokens(text);
  const words = [];
  for (let type = tokens.next(); type !== 'end'; type = tokens.next()) {
    if (/\p{L}/u.test(tokens.text) && type !== 'number') words.push(tokens.text.toLowerCase());
  }
  return words;
}
