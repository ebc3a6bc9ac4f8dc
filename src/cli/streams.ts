import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { decode, isTooLarge } from '../check/decode.ts';

const CHUNK_LENGTH = 1 << 16;
const LONGEST_INPUT = 4096;

function* chunks(lines: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** Prints no faster than the reader reads, and stops quietly when the reader goes away. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  try {
    await pipeline(Readable.from(chunks(lines)), process.stdout);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

/** The first line of standard input that is not blank. It does not wait for the input to end. */
export async function readFirstLine(): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    bytes = Buffer.concat([bytes, chunk]);
    if (/\S.*[\r\n]/.test(decode(bytes)) || bytes.length > LONGEST_INPUT) break;
  }
  return /\S.*/.exec(decode(bytes))?.[0].trim() ?? '';
}

/** Everything in a stream, or nothing once it has grown too large to check. */
export async function readAll(stream: AsyncIterable<Buffer>): Promise<Buffer | undefined> {
  const parts = [];
  let size = 0;
  for await (const part of stream) {
    size += part.length;
    if (isTooLarge(size)) return undefined;
    parts.push(part);
  }
  return Buffer.concat(parts);
}
