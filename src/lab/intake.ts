// What the lab takes as a program, and why it refuses the rest.
import { decode } from '../problems/hanoi/check/decode.ts';
import type { Program } from './address.ts';
import { mistakenFor, recognise, type LabLanguage } from './languages/detect.ts';
import { LIMITS } from './limits.ts';

type Refusal = 'empty' | 'longSource' | 'longInput' | 'java' | 'notText' | 'unreadFile';

/** Code copied from a web page has spaces that no compiler takes, and that nobody can see. */
export const tidy = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u3000]/g, ' ')
    .replace(/[\u200b\ufeff]/g, '');

export function refusalOf({ language, source, stdin }: Program): Refusal | undefined {
  if (source.trim() === '') return 'empty';
  if (source.length > LIMITS.sourceLength) return 'longSource';
  if (stdin.length > LIMITS.inputLength) return 'longInput';
  return mistakenFor(source, language) === 'java' ? 'java' : undefined;
}

/** The language is absent if neither the file's name nor its text tells. */
export async function readSourceFile(
  file: File,
): Promise<{ source: string; language?: LabLanguage } | { refusal: Refusal }> {
  const start = file.slice(0, LIMITS.sourceBytes);
  const bytes = await start.arrayBuffer().catch(() => undefined);
  if (!bytes) return { refusal: 'unreadFile' };
  const source = tidy(decode(new Uint8Array(bytes)));
  if (source.includes('\0')) return { refusal: 'notText' };
  if (start.size < file.size || source.length > LIMITS.sourceLength)
    return { refusal: 'longSource' };
  const language = recognise(source, file.name);
  return language === 'java' ? { refusal: 'java' } : { source, language };
}
