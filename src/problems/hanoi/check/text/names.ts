import type { Tokens } from './tokens.ts';

/** The codes of the tokens that make up the name of a peg. */
export type Name = readonly number[];

/** Recognises the names of the pegs as a text is walked. */
export class Names {
  /** By its first token, the rest of each name, the longest first. */
  readonly #rests = new Map<number, Name[]>();
  /** By the last byte of a code. Most tokens start no name, and this is quicker than the map. */
  readonly #mayStart = new Uint8Array(256);

  constructor(names: readonly Name[]) {
    for (const [first = 0, ...rest] of names.toSorted((a, b) => b.length - a.length)) {
      this.#rests.set(first, [...(this.#rests.get(first) ?? []), rest]);
      this.#mayStart[first & 0xff] = 1;
    }
  }

  /** Whether a name starts at the current token. If so, the token grows to the whole name. */
  take(tokens: Tokens): boolean {
    if (!this.#mayStart[tokens.code & 0xff]) return false;
    for (const rest of this.#rests.get(tokens.code) ?? []) if (tokens.join(rest)) return true;
    return false;
  }
}
