// CP949 is EUC-KR plus the 8,822 Hangul syllables that EUC-KR lacks. Node's decoder knows only
// EUC-KR, and reads the second byte of such a syllable as a letter, which could pass for a peg.
import { range } from './column.ts';

const UNKNOWN = 0xfffd;

const between = (first: number, last: number) => range(last - first + 1).map((at) => first + at);

let units: Uint16Array | undefined;

/** The code unit of each pair of bytes. The added syllables fill the free pairs in their order. */
function tabulate(): Uint16Array {
  const table = new Uint16Array(1 << 16);
  const eucKr = new TextDecoder('euc-kr');
  for (const lead of between(0xa1, 0xfe)) {
    for (const trail of between(0xa1, 0xfe)) {
      table[(lead << 8) | trail] = eucKr.decode(Uint8Array.of(lead, trail)).charCodeAt(0);
    }
  }
  const known = new Set(table);
  const added = between(0xac00, 0xd7a3).filter((syllable) => !known.has(syllable));
  const trails = [...between(0x41, 0x5a), ...between(0x61, 0x7a), ...between(0x81, 0xfe)];
  const free = between(0x81, 0xc6)
    .flatMap((lead) => trails.map((trail) => (lead << 8) | trail))
    .filter((pair) => table[pair] === 0);
  for (const [index, pair] of free.entries()) table[pair] = added[index] ?? 0;
  return table;
}

export function decodeCp949(bytes: Uint8Array): string {
  units ??= tabulate();
  const text = new Uint16Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    const unit = units[(byte << 8) | (bytes[at + 1] ?? 0)];
    if (unit) {
      text[length++] = unit;
      at++;
    } else text[length++] = byte < 0x80 ? byte : UNKNOWN;
  }
  return new TextDecoder('utf-16le').decode(text.subarray(0, length));
}
