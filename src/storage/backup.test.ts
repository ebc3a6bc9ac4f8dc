import { expect, it } from 'vitest';
import { readBackup, writeBackup } from './backup.ts';
import { DRAFTS } from './drafts.ts';
import { memoryStorage } from './memory-storage.ts';
import { BEST_SCORES } from './saved-games.ts';
import { Slot } from './slot.ts';
import { THEME } from './theme.ts';

const fileWith = (data) => JSON.stringify({ version: 2, data });
const scores = { version: 1, data: { 3: 7 } };

it('exports unsaved changes, and a copy of what cannot be read', () => {
  const storage = memoryStorage({ 'hanoi-unfolded:best-scores': '{"vers' });
  const slot = new Slot(BEST_SCORES, () => storage);
  slot.update(() => scores.data);
  const file = writeBackup((format) =>
    format === BEST_SCORES ? slot : new Slot(format, () => storage),
  );
  expect(file).toBe(
    fileWith({ stored: { 'best-scores': scores }, unread: { 'best-scores': '{"vers' } }),
  );
  expect(readBackup(file)).toEqual({
    values: [{ format: BEST_SCORES, data: scores.data }],
    partial: true,
  });
});

it('imports what an older release exported without being able to read it', () => {
  const file = fileWith({ stored: {}, unread: { 'best-scores': JSON.stringify(scores) } });
  expect(readBackup(file)).toEqual({
    values: [{ format: BEST_SCORES, data: scores.data }],
    partial: false,
  });
});

it.each([
  ['unreadable', { lab: { version: 2, data: [{ language: 'cobol', stdin: '' }] } }],
  ['newer', { lab: { version: 99, data: [] } }],
  ['newer', { gradebook: { version: 1, data: [] } }],
])('refuses a whole file for one %s part', (fault, part) => {
  expect(readBackup(fileWith({ stored: { 'best-scores': scores, ...part } }))).toEqual({ fault });
});

it('an import keeps the better score, both programs, and the theme that was chosen here', () => {
  const [mine, other] = ['a', 'b'].map((source) => ({
    language: 'c',
    source,
    stdin: '3',
    own: 'code',
  }));
  expect(BEST_SCORES.merge({ 3: 9, 4: 15 }, { 3: 7, 4: 20, 5: 31 })).toEqual({
    3: 7,
    4: 15,
    5: 31,
  });
  expect(DRAFTS.merge([mine], [other])).toEqual([mine, other]);
  expect([THEME.merge('light', 'dark'), THEME.merge('', 'dark')]).toEqual(['light', 'dark']);
});
