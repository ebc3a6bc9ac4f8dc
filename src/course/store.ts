export interface Format<Data> {
  /** The key in storage is `hanoi-unfolded:<name>`. */
  readonly name: string;
  readonly version: number;
  readonly empty: Data;
  readonly isValid: (data: unknown) => data is Data;
}

/** Anything but `saving` means that changes last only as long as the page. */
type StoreStatus = 'saving' | 'blocked' | 'full' | 'unreadable' | 'newer';

type Decoded<Data> = { readonly data: Data } | { readonly fault: 'unreadable' | 'newer' };

type KeyValues = Pick<Storage, 'getItem' | 'setItem'>;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const encode = <Data>({ version }: Format<Data>, data: Data): string =>
  JSON.stringify({ version, data });

export function decode<Data>(format: Format<Data>, text: string): Decoded<Data> {
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch {
    return { fault: 'unreadable' };
  }
  if (!isRecord(stored) || typeof stored.version !== 'number') return { fault: 'unreadable' };
  if (stored.version > format.version) return { fault: 'newer' };
  const { version, data } = stored;
  return version === format.version && format.isValid(data) ? { data } : { fault: 'unreadable' };
}

/**
 * One versioned value in the browser's storage. It never throws, and never overwrites what it
 * cannot read: it then works from memory, and `status` says why.
 */
export class Store<Data> {
  status: StoreStatus = 'saving';
  readonly #key: string;
  readonly #format: Format<Data>;
  readonly #given?: KeyValues;
  #data: Data;

  constructor(format: Format<Data>, storage?: KeyValues) {
    this.#key = `hanoi-unfolded:${format.name}`;
    this.#format = format;
    this.#given = storage;
    this.#data = format.empty;
  }

  /** Merely naming `localStorage` throws where it is blocked. */
  get #storage(): KeyValues {
    return this.#given ?? localStorage;
  }

  /** The stored text as it is, readable or not. */
  raw(): string | null {
    try {
      return this.#storage.getItem(this.#key);
    } catch {
      this.status = 'blocked';
      return null;
    }
  }

  read(): Data {
    const text = this.raw();
    if (this.status === 'blocked' || this.status === 'full') return this.#data;
    const decoded = text === null ? { data: this.#format.empty } : decode(this.#format, text);
    this.status = 'fault' in decoded ? decoded.fault : 'saving';
    if ('data' in decoded) this.#data = decoded.data;
    return this.#data;
  }

  /** Changes the latest stored value, so that another tab's changes survive. */
  update(change: (data: Data) => Data): Data {
    this.#data = change(this.read());
    if (this.status === 'saving' || this.status === 'full') this.#write();
    return this.#data;
  }

  /** Empties the store, whatever it held. Only the reader may ask for this. */
  reset(): void {
    this.#data = this.#format.empty;
    if (this.status !== 'blocked') this.#write();
  }

  #write(): void {
    try {
      this.#storage.setItem(this.#key, encode(this.#format, this.#data));
      this.status = 'saving';
    } catch {
      this.status = 'full';
    }
  }
}
