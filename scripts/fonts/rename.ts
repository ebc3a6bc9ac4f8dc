// HarfBuzz's build for npm cannot rename a font. The format: https://learn.microsoft.com/typography/opentype/spec/name

/** The copyright, the licence and its address, which must stay as they are. */
export const LEGAL_NAME_IDS = [0, 13, 14];

const DIRECTORY = { count: 4, start: 12, entryBytes: 16, offset: 8, length: 12 };
const TABLE = { count: 2, storage: 4, start: 6, recordBytes: 12 };
const RECORD = { id: 6, length: 8, offset: 10 };

const decode = (bytes: Buffer) => new TextDecoder('utf-16be').decode(bytes);
const encode = (text: string) => Buffer.from(text, 'utf16le').swap16();
const unspaced = (name: string) => name.replaceAll(' ', '');

function renameInTable(table: Buffer, rename: (text: string) => string): Buffer {
  const storage = table.readUInt16BE(TABLE.storage);
  const head = Buffer.from(table.subarray(0, storage));
  let strings = Buffer.alloc(0);
  for (let index = 0; index < table.readUInt16BE(TABLE.count); index++) {
    const record = head.subarray(TABLE.start + index * TABLE.recordBytes);
    const start = storage + record.readUInt16BE(RECORD.offset);
    const text = decode(table.subarray(start, start + record.readUInt16BE(RECORD.length)));
    const isLegal = LEGAL_NAME_IDS.includes(record.readUInt16BE(RECORD.id));
    const bytes = encode(isLegal ? text : rename(text));
    record.writeUInt16BE(bytes.length, RECORD.length);
    record.writeUInt16BE(strings.length, RECORD.offset);
    strings = Buffer.concat([strings, bytes]);
  }
  return Buffer.concat([head, strings]);
}

/**
 * Gives a TrueType font from HarfBuzz, whose names are all UTF-16, another family name. The new
 * table is only put at the end: pass the font through HarfBuzz again, to drop the old one.
 */
export function renameFont(font: Buffer, from: string, to: string): Buffer {
  const renamed = Buffer.from(font);
  const entry = Array.from({ length: font.readUInt16BE(DIRECTORY.count) }, (_, index) =>
    renamed.subarray(DIRECTORY.start + index * DIRECTORY.entryBytes),
  ).find((bytes) => bytes.toString('latin1', 0, 4) === 'name');
  if (!entry) throw new Error(`${from} has no table of names`);
  const table = renameInTable(font.subarray(entry.readUInt32BE(DIRECTORY.offset)), (text) =>
    text.replaceAll(from, to).replaceAll(unspaced(from), unspaced(to)),
  );
  entry.writeUInt32BE(font.length, DIRECTORY.offset);
  entry.writeUInt32BE(table.length, DIRECTORY.length);
  return Buffer.concat([renamed, table]);
}
