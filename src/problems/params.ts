import type { QueryReader } from './query.ts';

/** Parameters as an address holds them. `undefined` takes one out. */
export type QueryValues = Readonly<Record<string, string | undefined>>;

type Field =
  | { readonly kind: 'number'; readonly min: number; readonly max: number }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  /** Its value is `0` or `1`. */
  | { readonly kind: 'switch' }
  | { readonly kind: 'text' };

/** One setting of the explorer. Its words are under `params.<name>` in the problem's words. */
export type Control = Field & {
  readonly name: string;
  readonly value: string;
  /** The parameters that a new value sets, if not just the one of its own name. */
  readonly sets?: (value: string) => QueryValues;
};

/** How a problem's input is written in addresses and MDX properties, and changed in the explorer. */
export interface Params<Input> {
  /** A bad value is reported to the reader of the query, and its default is used. */
  read(query: QueryReader): Input;
  write(input: Input): QueryValues;
  controls(input: Input): readonly Control[];
}

interface Param<Type> {
  readonly field: Field;
  read(query: QueryReader, name: string): Type;
  write(value: Type): string | undefined;
}

export const wholeNumber = (min: number, max: number, fallback: number): Param<number> => ({
  field: { kind: 'number', min, max },
  read: (query, name) => Number(query.number(name, min, max) ?? fallback),
  write: String,
});

/** `1` for on. Off is the default, and is left out of an address. */
export const onOrOff: Param<boolean> = {
  field: { kind: 'switch' },
  read: (query, name) => query.number(name, 0, 1) === 1n,
  write: (on) => (on ? '1' : undefined),
};

/** Any other value. `parse` gives `undefined` for a bad one, and the problem's words give the rule. */
export const typedText = <Type>(
  parse: (text: string) => Type | undefined,
  write: (value: Type) => string,
  fallback: Type,
): Param<Type> => ({
  field: { kind: 'text' },
  read: (query, name) => query.text(name, parse) ?? fallback,
  write,
});

/**
 * The parameters of an ordinary problem. One may depend on those before it:
 *
 *     paramsOf<Input>({ n: wholeNumber(1, 6, 3), k: ({ n }) => wholeNumber(1, n, n) })
 */
export function paramsOf<Input extends object>(table: {
  [Name in keyof Input]: Param<Input[Name]> | ((earlier: Input) => Param<Input[Name]>);
}): Params<Input> {
  const names = Object.keys(table) as (keyof Input & string)[];
  const paramOf = (name: keyof Input, input: Input) => {
    const param = table[name] as Param<unknown> | ((earlier: Input) => Param<unknown>);
    return typeof param === 'function' ? param(input) : param;
  };
  const write = (name: keyof Input, input: Input) => paramOf(name, input).write(input[name]);
  return {
    read: (query) =>
      names.reduce(
        (input, name) => ({ ...input, [name]: paramOf(name, input).read(query, name) }),
        {} as Input,
      ),
    write: (input) => Object.fromEntries(names.map((name) => [name, write(name, input)])),
    controls: (input) =>
      names.map((name) => ({
        ...paramOf(name, input).field,
        name,
        value: write(name, input) ?? '0',
      })),
  };
}
