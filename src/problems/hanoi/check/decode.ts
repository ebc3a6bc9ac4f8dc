import { decodeCp949 } from './text/cp949.ts';

export const MAX_MEGABYTES = 64;

/** Ask before reading a file, so that the refusal is quick. */
export const isTooLarge = (bytes: number): boolean => bytes > MAX_MEGABYTES * 2 ** 20;

const SNIFFED_BYTES = 4096;

/** By the byte order mark, or else by the zero bytes that digits and spaces have in UTF-16. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = (side: number) => head.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) * 8 <= head.length) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function damage(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\ufffd'); at >= 0; at = text.indexOf('\ufffd', at + 1)) count++;
  return count;
}

/** The text of a file in UTF-8, UTF-16 or CP949, without its byte order mark. It never throws. */
export function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  // As a stream, so that output cut off inside its last character still counts as UTF-8.
  const unicode = new TextDecoder().decode(bytes, { stream: true });
  if (!unicode.includes('\ufffd')) return unicode;
  // One stray byte in UTF-8 spoils less than the wrong encoding does.
  const korean = decodeCp949(bytes);
  return damage(korean) < damage(unicode) ? korean : unicode;
}
