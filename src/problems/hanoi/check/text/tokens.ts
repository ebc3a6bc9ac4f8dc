import { classOf, DIGIT, folded, HANGUL, LOWER, SIGN, SPACE, UPPER } from './characters.ts';
import { ESCAPE, TERMINAL_CODE } from './terminal.ts';

type TokenType = 'number' | 'letter' | 'word' | 'sign' | 'break' | 'end';

export interface Token {
  readonly type: TokenType;
  readonly code: number;
  readonly text: string;
}

/** The code of a number is the number. That of a letter or a word is a hash, from here up. */
const FIRST_WORD = 1 << 29;

export const isNumber = (code: number): boolean => code < FIRST_WORD;

export const mix = (hash: number, next: number): number =>
  (Math.imul(hash ^ next ^ (hash >>> 15), 0x2c1b3c6d) + 1) | 0;

const spell = (hash: number, unit: number): number =>
  (Math.imul(hash, 65599) + (folded[unit] ?? 0)) & (FIRST_WORD - 1);

const [LINE_FEED, RETURN, HYPHEN, ZERO, CAPITAL_C, FIRST_SURROGATE] = [10, 13, 45, 48, 67, 0xd800];

const EMOJI = /[\u{10000}-\u{10ffff}]/uy;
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
    for (let at = this.end; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      const kind = classOf(unit);
      if (unit === ESCAPE && this.#take(TERMINAL_CODE, at)) at = this.end - 1;
      if (kind === SPACE) continue;
      this.start = at;
      this.end = at + 1;
      if (kind > DIGIT) return this.#word(kind);
      if (kind === DIGIT) return this.#number();
      if (kind === SIGN) return this.#sign(unit);
      if (unit === RETURN && text.charCodeAt(at + 1) === LINE_FEED) this.end++;
      return 'break';
    }
    this.start = this.end = text.length;
    return 'end';
  }

  /** If the next tokens have these codes, joins them to this one, which then counts as a word. */
  join(codes: readonly number[]): boolean {
    const { start, end, code } = this;
    if (codes.length === 0) {
      this.code |= FIRST_WORD;
      return true;
    }
    const follows = codes.every((wanted) => {
      const type = this.next();
      return type !== 'break' && type !== 'end' && this.code === wanted;
    });
    this.start = start;
    this.code = follows ? (codes.reduce(mix, code) & (FIRST_WORD - 1)) | FIRST_WORD : code;
    if (!follows) this.end = end;
    return follows;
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

  #sign(unit: number): TokenType {
    const { start } = this;
    if (unit === HYPHEN && this.#classAt(start + 1) === DIGIT && this.#take(MINUS, start)) {
      this.code = Math.max(Number(this.text), -FIRST_WORD);
      return 'number';
    }
    if (unit >= FIRST_SURROGATE && this.#take(EMOJI, start)) {
      this.code = this.#text.codePointAt(start) ?? 0;
      return 'sign';
    }
    // A rule of any length is one sign.
    while (this.#text.charCodeAt(this.end) === unit) this.end++;
    this.code = folded[unit] ?? 0;
    return 'sign';
  }

  #number(): TokenType {
    let value = 0;
    for (this.end = this.start; this.#classAt(this.end) === DIGIT; this.end++) {
      value = Math.min(
        value * 10 + (folded[this.#text.charCodeAt(this.end)] ?? 0) - ZERO,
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
    const mayBeJoined = kind === UPPER && second > DIGIT && text.charCodeAt(start) <= CAPITAL_C;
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

export function tokensOf(text: string): Token[] {
  const tokens = new Tokens(text);
  const list = [];
  for (let type = tokens.next(); type !== 'end'; type = tokens.next()) {
    list.push({ type, code: tokens.code, text: tokens.text });
  }
  return list;
}

/** The letters and words of a text, in lower case. */
export const wordsOf = (text: string): string[] =>
  tokensOf(text)
    .filter((token) => token.type !== 'number' && /\p{L}/u.test(token.text))
    .map((token) => token.text.toLowerCase());
