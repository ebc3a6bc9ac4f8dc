// The file that Export writes. Writing it needs no format, so every page can afford to offer it.
import { encode, isRecord, type Encoding } from './format.ts';
import type { Slot } from './slot.ts';

/** Stored texts, by the name of their format. */
export type Texts = Readonly<Record<string, string>>;

interface Backup {
  readonly stored: Texts;
  /** Changes that the page could not save. */
  readonly unsaved: Texts;
}

const isTexts = (value: unknown) =>
  isRecord(value) && Object.values(value).every((text) => typeof text === 'string');

export const BACKUP: Encoding<Backup> = {
  version: 2,
  isValid: (data): data is Backup =>
    isRecord(data) && isTexts(data.stored) && isTexts(data.unsaved),
  // Version 1 was the stored progress alone.
  migrations: {
    1: (data: unknown) => ({
      stored: { progress: JSON.stringify({ version: 1, data }) },
      unsaved: {},
    }),
  },
};

export function writeBackup(stored: Texts, slots: readonly Slot<unknown>[]): string {
  const changed = slots.filter((slot) => slot.unsaved);
  const texts = changed.map(
    (slot) => [slot.format.name, encode(slot.format, slot.read())] as const,
  );
  return encode(BACKUP, { stored, unsaved: Object.fromEntries(texts) });
}
