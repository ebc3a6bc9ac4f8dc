import { BACKUP } from './backup.ts';
import { decode, type Format, type ReadFault } from './format.ts';
import { FORMATS } from './formats.ts';

interface Contents {
  /** The latest first, as they are to be merged. */
  readonly values: readonly { readonly format: Format<unknown>; readonly data: unknown }[];
  /** Why the file, or a part of it, is not among the values. */
  readonly fault?: ReadFault;
}

/** All that can be read of an exported file: one damaged part does not cost the others. */
export function readBackup(text: string): Contents {
  const file = decode(BACKUP, text);
  if ('fault' in file) return { values: [], fault: file.fault };

  const values = [];
  let fault: ReadFault | undefined;
  for (const [name, part] of [file.data.unsaved, file.data.stored].flatMap(
    Object.entries<string>,
  )) {
    const format = FORMATS.find((known) => known.name === name);
    if (!format) {
      fault = 'newer';
      continue;
    }
    const value = decode(format, part);
    if ('fault' in value) fault = value.fault;
    else values.push({ format, data: value.data });
  }
  return { values, fault };
}
