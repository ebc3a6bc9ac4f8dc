// Export and Import. This brings in every format, so a page that only warns loads it on demand.
import { decode } from '../../check/decode.ts';
import { readBackup, writeBackup } from '../../storage/backup.ts';
import type { ReadFault } from '../../storage/format.ts';
import { slotOf, Store } from '../../storage/store.ts';
import { download } from '../base/download.ts';

/** A browser stores about five million characters for a site, of up to three bytes each. */
export const LARGEST_FILE_MEGABYTES = 20;

export function exportAll(): void {
  const file = new Blob([writeBackup(slotOf)], { type: 'application/json' });
  download(file, 'hanoi-unfolded-progress.json');
}

/** Adds a file's contents to what is stored, and says how that went. */
export async function importAll(
  file: File,
): Promise<'imported' | 'partial' | 'unsaved' | 'large' | ReadFault> {
  if (file.size > LARGEST_FILE_MEGABYTES * 2 ** 20) return 'large';
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  const backup = readBackup(decode(new Uint8Array(bytes)));
  if ('fault' in backup) return backup.fault;

  const faults = backup.values.map(({ format, data }) => {
    const store = new Store(format);
    store.update((mine) => format.merge(mine, data));
    return store.fault;
  });
  if (faults.some(Boolean)) return 'unsaved';
  return backup.partial ? 'partial' : 'imported';
}
