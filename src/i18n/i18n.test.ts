import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { messages } from './catalog.ts';
import { LANGUAGES, pickLanguage } from './languages.ts';
import { setLocale } from './locale.ts';
import { fill } from './message.ts';
import { formatCompact, formatNumber, parseWholeNumber } from './numbers.ts';
import { translationFaults } from './parity.ts';

it.each([
  '1023',
  ' 1,023 ',
  '1 023',
  '1.023',
  '1\u202f023',
  '１，０２３',
  "1'023",
  '+1023',
  '01023',
])('reads “%s” as 1023', (text) => expect(parseWholeNumber(text)).toBe(1023n));

it.each(['', '1.5', '1,2', '1,000.000', '-3', '1e3', '0x10', '2³', 'abc', '0.000'])(
  'refuses “%s”',
  (text) => expect(parseWholeNumber(text)).toBeUndefined(),
);

it('writes large numbers exactly, or rounded', () => {
  expect(formatNumber(2n ** 64n - 1n)).toBe('18,446,744,073,709,551,615');
  expect([999_999n, 9_999_999n, 2n ** 64n].map((value) => formatCompact(value))).toEqual([
    '999,999',
    '1.0×10⁷',
    '1.8×10¹⁹',
  ]);
});

it('fills a message, and leaves what a reader typed as it is', () => {
  const disks = { one: 'one disk', other: '{count} disks' };
  expect([fill(disks, { count: 1n }), fill(disks, { count: 1000 })]).toEqual([
    'one disk',
    '1,000 disks',
  ]);
  expect(fill('“{value}”', { value: '$& {count}' })).toBe('“$& {count}”');
  expect(() => fill('{missing}')).toThrow('{missing}');
});

it('picks the first language that the site speaks', () => {
  expect([['fr', 'ko-KR', 'en'], ['ko_KR.UTF-8'], ['kok'], []].map(pickLanguage)).toEqual([
    'ko',
    'ko',
    'en',
    'en',
  ]);
});

it('finds missing, empty, stray and mistyped translations', () => {
  const source = { a: 'A', group: { b: '{n}', c: 'C' } };
  expect(translationFaults(source, { group: { b: '{m}', c: '' }, d: 'D' })).toEqual([
    '"d" is not in the English file',
    '"a" is missing',
    '"group.b" uses {m}, which the English text does not',
    '"group.c" is missing',
  ]);
});

it.each(readdirSync('content/ui'))('has the topic %s in every language', (topic) => {
  for (const language of LANGUAGES) expect(messages(topic, language)).toBeTypeOf('object');
});

it('picks a plural form by the rules of the language, and `one` for exactly 1 in any', () => {
  const forms = { one: 'one', other: '{count}' };
  for (const [language, texts] of [
    ['fr', ['one', 'one', '1\u202f000']],
    ['ko', ['0', 'one', '1,000']],
    ['en', ['0', 'one', '1,000']],
  ]) {
    setLocale(language);
    expect([0, 1, 1000].map((count) => fill(forms, { count }))).toEqual(texts);
  }
});
