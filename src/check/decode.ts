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

/** The text of a file in UTF-8, UTF-16 or CP949, without its byte order mark. It never throws. */
export function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  // The web's EUC-KR is CP949.
  for (const encoding of ['utf-8', 'euc-kr']) {
    try {
      // As a stream, so that output cut off inside its last character is still recognised.
      return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
    } catch {
      continue;
    }
  }
  return new TextDecoder().decode(bytes);
}
