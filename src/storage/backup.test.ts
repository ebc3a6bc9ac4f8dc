import { expect, it } from 'vitest';
import { writeBackup } from './backup.ts';
import { DRAFTS } from './drafts.ts';
import { memoryStorage } from '../testing/memory-storage.ts';
import { readBackup } from './read-backup.ts';
import { BEST_SCORES } from './saved-games.ts';
import { Slot } from './slot.ts';
import { THEME } from './theme.ts';

it('a file holds unsaved changes, ahead of what was stored', () => {
  const stored = '{"version":1,"data":{"3":9}}';
  const storage = memoryStorage({ 'hanoi-unfolded:best-scores': stored });
  const slot = new Slot(BEST_SCORES, () => storage);
  storage.full = true;
  slot.update(() => ({ 3: 7 }));
  expect(readBackup(writeBackup({ 'best-scores': stored }, [slot]))).toEqual({
    values: [{ 3: 7 }, { 3: 9 }].map((data) => ({ format: BEST_SCORES, data })),
  });
});

it.each([
  ['unreadable', { lab: '{"vers' }],
  ['unreadable', { lab: '{"version":2,"data":[{"language":"cobol","stdin":""}]}' }],
  ['newer', { lab: '{"version":99,"data":[]}' }],
  ['newer', { gradebook: '{"version":1,"data":[]}' }],
])('one %s part is reported, and the rest is read', (fault, part) => {
  expect(readBackup(writeBackup({ ...part, 'theme:1': 'dark' }, []))).toEqual({
    values: [{ format: THEME, data: 'dark' }],
    fault,
  });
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
