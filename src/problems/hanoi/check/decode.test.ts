import { expect, test } from 'vitest';
import { decode, isTooLarge } from './decode.ts';

const TEXT = '1번 원판: A → C\r\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-8 cut off inside a character', Buffer.from(`${TEXT}원`).subarray(0, -1)],
  ['UTF-16LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['CP949', Buffer.from('31b9f820bff8c6c73a204120a1e620430d0a', 'hex')],
])('%s is recognised', (_, bytes) => {
  expect(decode(bytes)).toBe(TEXT);
});

test('the syllables that CP949 adds to EUC-KR are read, from the first to the last', () => {
  expect(decode(Buffer.from('81418c63c164c652', 'hex'))).toBe('갂똠햏힣');
});

test('one stray byte does not turn UTF-8 into CP949', () => {
  expect(decode(Buffer.concat([Buffer.from(TEXT), Buffer.of(0xff, 10)]))).toContain(TEXT);
});

test('64 MB is the most that is checked', () => {
  expect([2 ** 26, 2 ** 26 + 1].map(isTooLarge)).toEqual([false, true]);
});
