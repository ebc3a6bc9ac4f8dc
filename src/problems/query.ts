import { fill } from '../i18n/message.ts';
import { parseInRange } from '../i18n/numbers.ts';

type Bound = number | bigint;

type Expectation =
  | { readonly expected: 'number' | 'numbers'; readonly min: Bound; readonly max: Bound }
  | { readonly expected: 'choice' | 'choices'; readonly choices: readonly string[] }
  | { readonly expected: 'text' };

/** A parameter whose value could not be used, and what it may be instead. */
export type BadParam = { readonly name: string; readonly value: string } & Expectation;

const LONGEST_QUOTE = 40;

/** Says what is wrong. For a parameter that is read as text, `rule` says what it may be. */
export function explainBadParam(
  bad: BadParam,
  messages: Record<BadParam['expected'], string>,
  rule = '',
): string {
  const { value } = bad;
  return fill(messages[bad.expected], {
    ...bad,
    rule,
    value: value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
    choices: 'choices' in bad ? bad.choices.join(', ') : undefined,
  });
}

const simplify = (text: string) => text.normalize('NFKC').trim().toLowerCase();
const split = (list: string) => list.split(',').filter((item) => item.trim());
const match = <Choice extends string>(text: string, choices: readonly Choice[]) =>
  choices.find((choice) => simplify(choice) === simplify(text));

/** Reads parameters whatever their case or spacing. Absent or bad ones give `undefined`. */
export class QueryReader {
  readonly badParams: BadParam[] = [];
  readonly #values: Map<string, string>;
  readonly #asked = new Set<string>();

  constructor(search: string) {
    const pairs = [...new URLSearchParams(search)];
    this.#values = new Map(pairs.map(([name, value]) => [simplify(name), value]));
  }

  /** The names in the query that nothing has asked for. */
  get unknown(): string[] {
    return [...this.#values.keys()].filter((name) => !this.#asked.has(name));
  }

  is(name: string, word: string): boolean {
    this.#asked.add(name);
    return simplify(this.#values.get(name) ?? '') === word;
  }

  number(name: string, min: Bound, max: Bound): bigint | undefined {
    return this.#read(name, { expected: 'number', min, max }, (value) =>
      parseInRange(value, min, max),
    );
  }

  numbers(name: string, min: Bound, max: Bound): bigint[] | undefined {
    return this.#read(name, { expected: 'numbers', min, max }, (value) => {
      const numbers = split(value).map((item) => parseInRange(item, min, max));
      return numbers.every((number) => number !== undefined) ? numbers : undefined;
    });
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    return this.#read(name, { expected: 'choice', choices }, (value) => match(value, choices));
  }

  choices<Choice extends string>(name: string, choices: readonly Choice[]): Choice[] | undefined {
    return this.#read(name, { expected: 'choices', choices }, (value) => {
      const chosen = split(value).map((item) => match(item, choices));
      return chosen.length > 0 && chosen.every((one) => one !== undefined) ? chosen : undefined;
    });
  }

  text<Type>(name: string, parse: (value: string) => Type | undefined): Type | undefined {
    return this.#read(name, { expected: 'text' }, parse);
  }

  #read<Type>(name: string, expectation: Expectation, parse: (value: string) => Type | undefined) {
    this.#asked.add(name);
    const value = this.#values.get(name);
    if (value === undefined) return undefined;
    const parsed = parse(value);
    if (parsed === undefined) this.badParams.push({ name, value, ...expectation });
    return parsed;
  }
}
