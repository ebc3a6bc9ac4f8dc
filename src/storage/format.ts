/** How one kind of data is written as text, and how its older versions are read. */
export interface Encoding<Data> {
  readonly version: number;
  readonly isValid: (data: unknown) => data is Data;
  /**
   * How each older version becomes the next: `{ 1: (names) => ({ names }) }` leads from 1 to 2.
   * The data is unchecked. A step that throws, or ends in invalid data, makes it unreadable.
   */
  readonly migrations?: Readonly<Record<number, (old: never) => unknown>>;
  /** The data is a word, written as it is. The format's name then carries the version. */
  readonly bare?: true;
}

/** One kind of data that the site keeps, in the browser's storage and in an exported file. */
export interface Format<Data> extends Encoding<Data> {
  /** The key in storage is `hanoi-unfolded:<name>`. */
  readonly name: string;
  readonly empty: Data;
  /** Adds `other` to `mine`, as Import does. Where only one can stay, the work in `mine` does. */
  readonly merge: (mine: Data, other: Data) => Data;
}

export type ReadFault = 'unreadable' | 'newer';

type Decoded<Data> = { readonly data: Data } | { readonly fault: ReadFault };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const encode = <Data>({ version, bare }: Encoding<Data>, data: Data): string =>
  bare ? String(data) : JSON.stringify({ version, data });

/** Reads the text of any released version, and brings it up to date. */
export function decode<Data>(format: Encoding<Data>, text: string): Decoded<Data> {
  try {
    const stored: unknown = format.bare
      ? { version: format.version, data: text }
      : JSON.parse(text);
    return upgrade(format, stored);
  } catch {
    return { fault: 'unreadable' };
  }
}

function upgrade<Data>(format: Encoding<Data>, stored: unknown): Decoded<Data> {
  if (!isRecord(stored) || typeof stored.version !== 'number') return { fault: 'unreadable' };
  const { version, data } = stored;
  if (version > format.version) return { fault: 'newer' };
  const migrate = format.migrations?.[version];
  if (migrate) return upgrade(format, { version: version + 1, data: migrate(data as never) });
  return version === format.version && format.isValid(data) ? { data } : { fault: 'unreadable' };
}
