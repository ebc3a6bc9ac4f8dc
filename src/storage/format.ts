/** How one kind of data is written down, in the browser's storage and in an exported file. */
export interface Format<Data> {
  /** The key in storage is `hanoi-unfolded:<name>`. */
  readonly name: string;
  readonly version: number;
  readonly empty: Data;
  readonly isValid: (data: unknown) => data is Data;
  /**
   * How each older version becomes the next: `{ 1: (names) => ({ names }) }` leads from 1 to 2.
   * The data is unchecked. A step that throws, or ends in invalid data, makes it unreadable.
   */
  readonly migrations?: Readonly<Record<number, (old: never) => unknown>>;
  /** Adds `other` to `mine`, as Import does. Where only one can stay, the work in `mine` does. */
  readonly merge: (mine: Data, other: Data) => Data;
  /** The data is a word, stored as it is. The name then carries the version. */
  readonly bare?: true;
}

export type ReadFault = 'unreadable' | 'newer';

export type Decoded<Data> = { readonly data: Data } | { readonly fault: ReadFault };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const encode = <Data>({ version, bare }: Format<Data>, data: Data): string =>
  bare ? String(data) : JSON.stringify({ version, data });

export function decode<Data>(format: Format<Data>, text: string): Decoded<Data> {
  try {
    return upgrade(
      format,
      format.bare ? { version: format.version, data: text } : JSON.parse(text),
    );
  } catch {
    return { fault: 'unreadable' };
  }
}

/** Brings a `{ version, data }` of any released version up to date, and checks it. */
export function upgrade<Data>(format: Format<Data>, stored: unknown): Decoded<Data> {
  if (!isRecord(stored) || typeof stored.version !== 'number') return { fault: 'unreadable' };
  const { version, data } = stored;
  if (version > format.version) return { fault: 'newer' };
  try {
    const migrate = format.migrations?.[version];
    if (migrate) return upgrade(format, { version: version + 1, data: migrate(data as never) });
    if (version === format.version && format.isValid(data)) return { data };
  } catch {
    // The data is not of the version that it claims.
  }
  return { fault: 'unreadable' };
}
