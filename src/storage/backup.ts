// The file that Export writes and Import reads.
import { decode, encode, isRecord, upgrade } from './format.ts';
import type { Encoding, Format, ReadFault } from './format.ts';
import { FORMATS } from './formats.ts';
import type { Slot } from './slot.ts';

interface Backup {
  /** By the format's name, each as `{ version, data }`. */
  readonly stored: Readonly<Record<string, unknown>>;
  /** By the format's name, any stored text that could not be read, as it was. */
  readonly unread?: Readonly<Record<string, string>>;
}

const BACKUP: Encoding<Backup> = {
  version: 2,
  isValid: (data): data is Backup =>
    isRecord(data) &&
    isRecord(data.stored) &&
    (data.unread === undefined ||
      (isRecord(data.unread) &&
        Object.values(data.unread).every((one) => typeof one === 'string'))),
  // Version 1 was the progress alone.
  migrations: { 1: (data: unknown) => ({ stored: { progress: { version: 1, data } } }) },
};

/** Everything stored, with any changes that could not be saved. */
export function writeBackup(slotOf: (format: Format<unknown>) => Slot<unknown>): string {
  const stored: Record<string, unknown> = {};
  let unread: Backup['unread'];
  for (const format of FORMATS) {
    const { name, version, empty } = format;
    const slot = slotOf(format);
    const data = slot.read();
    if (data !== empty) stored[name] = { version, data };
    if (slot.unread !== undefined) unread = { ...unread, [name]: slot.unread };
  }
  return encode(BACKUP, { stored, unread });
}

interface Contents {
  readonly values: readonly { readonly format: Format<unknown>; readonly data: unknown }[];
  /** The file also has text that was unreadable when it was exported, and still is. */
  readonly partial: boolean;
}

/** Checks the whole file, so that a damaged one is refused before any of it is imported. */
export function readBackup(text: string): Contents | { readonly fault: ReadFault } {
  const file = decode(BACKUP, text);
  if ('fault' in file) return file;
  const formatNamed = (name: string) => FORMATS.find((format) => format.name === name);

  const values = [];
  for (const [name, stored] of Object.entries(file.data.stored)) {
    const format = formatNamed(name);
    if (!format) return { fault: 'newer' };
    const value = upgrade(format, stored);
    if ('fault' in value) return value;
    values.push({ format, ...value });
  }

  let partial = false;
  for (const [name, unread] of Object.entries(file.data.unread ?? {})) {
    const format = formatNamed(name);
    const value = format && decode(format, unread);
    if (value && 'data' in value) values.push({ format, ...value });
    else partial = true;
  }
  return { values, partial };
}
