import { fill } from '../i18n/message.ts';
import { parseInRange } from '../i18n/numbers.ts';

type Bound = number | bigint;

/** A parameter whose value could not be used, and what it may be instead. */
export type Problem = { readonly name: string; readonly value: string } & (
  | { readonly expected: 'number' | 'numbers'; readonly min: Bound; readonly max: Bound }
  | { readonly expected: 'choice' | 'choices'; readonly choices: readonly string[] }
);

const LONGEST_QUOTE = 40;

export function explainProblem(problem: Problem, messages: Record<Problem['expected'], string>) {
  const { value } = problem;
  return fill(messages[problem.expected], {
    ...problem,
    value: value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
    choices: 'choices' in problem ? problem.choices.join(', ') : undefined,
  });
}

const simplify = (text: string) => text.normalize('NFKC').trim().toLowerCase();
const split = (list: string) => list.split(',').filter((item) => item.trim());
const match = <Choice extends string>(text: string, choices: readonly Choice[]) =>
  choices.find((choice) => simplify(choice) === simplify(text));

/** Reads parameters whatever their case or spacing. Absent or bad ones give `undefined`. */
export class QueryReader {
  readonly problems: Problem[] = [];
  readonly #values: Map<string, string>;

  constructor(search: string) {
    const pairs = [...new URLSearchParams(search)];
    this.#values = new Map(pairs.map(([name, value]) => [simplify(name), value]));
  }

  is(name: string, word: string): boolean {
    return simplify(this.#values.get(name) ?? '') === word;
  }

  number(name: string, min: Bound, max: Bound): bigint | undefined {
    const value = this.#values.get(name);
    if (value === undefined) return undefined;
    const number = parseInRange(value, min, max);
    if (number === undefined) this.problems.push({ name, value, expected: 'number', min, max });
    return number;
  }

  numbers(name: string, min: Bound, max: Bound): bigint[] | undefined {
    const value = this.#values.get(name);
    if (value === undefined) return undefined;
    const numbers = split(value).map((item) => parseInRange(item, min, max));
    if (numbers.every((number) => number !== undefined)) return numbers;
    this.problems.push({ name, value, expected: 'numbers', min, max });
    return undefined;
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const value = this.#values.get(name);
    if (value === undefined) return undefined;
    const choice = match(value, choices);
    if (!choice) this.problems.push({ name, value, expected: 'choice', choices });
    return choice;
  }

  choices<Choice extends string>(name: string, choices: readonly Choice[]): Choice[] | undefined {
    const value = this.#values.get(name);
    if (value === undefined) return undefined;
    const chosen = split(value).map((item) => match(item, choices));
    if (chosen.length > 0 && chosen.every((choice) => choice !== undefined)) return chosen;
    this.problems.push({ name, value, expected: 'choices', choices });
    return undefined;
  }
}
