// What a browser held after using release 5c23508. The fixture is never edited.
import { expect, it } from 'vitest';
import { readFragment } from '../lab/address.ts';
import { pegsOf } from '../problems/hanoi/game.ts';
import { memoryStorage } from '../testing/memory-storage.ts';
import { writeBackup } from './backup.ts';
import release from './fixtures/release-5c23508.json';
import { FORMATS } from './formats.ts';
import { readBackup } from './read-backup.ts';
import { KEY_PREFIX, Slot } from './slot.ts';

const program = (language, source) => ({ language, source, stdin: '5', own: 'code' });
const EXPECTED = {
  progress: { solved: ['three-steps/four-disks'], place: { lesson: 'to-code', beat: 'write' } },
  games: {
    play: {
      start: [[3, 2, 1], [], []],
      moves: [
        { disk: 1, from: 0, to: 2 },
        { disk: 2, from: 0, to: 1 },
      ],
      played: 2,
    },
  },
  'best-scores': { 3: 7 },
  lab: [
    program('python', '# 원판 draft\nprint(2)\n'),
    program('python', '# first draft\nprint(1)\n'),
    program('cpp', '// 초안 하나\nint main() {}\n'),
  ],
  'code-language': 'java',
  'theme:1': 'dark',
};

const byName = (values) =>
  Object.fromEntries(values.map(({ format, data }) => [format.name, data]));

it('every stored value opens whole, and reading changes none', () => {
  const storage = memoryStorage(release.storage);
  const read = Object.fromEntries(
    FORMATS.map((format) => [format.name, new Slot(format, () => storage).read()]),
  );
  expect(read).toMatchObject(EXPECTED);
  expect(pegsOf(read.games.play).join('|')).toBe(release.gamePegs);
  expect(Object.fromEntries(storage.items)).toEqual(release.storage);
});

it('all of it comes through Export and Import, however often the file is imported', () => {
  const texts = Object.entries(release.storage).map(([key, text]) => [
    key.slice(KEY_PREFIX.length),
    text,
  ]);
  const { values } = readBackup(writeBackup(Object.fromEntries(texts), []));
  const imported = values.map(({ format, data }) => ({
    format,
    data: format.merge(format.merge(format.empty, data), data),
  }));
  expect(byName(imported)).toEqual(EXPECTED);
});

it('its export file, which was the stored progress, imports', () => {
  const { values } = readBackup(release.storage['hanoi-unfolded:progress']);
  expect(byName(values)).toEqual({ progress: EXPECTED.progress });
});

it('its share link opens', async () => {
  const { language, source, stdin } = EXPECTED.lab[0];
  expect(await readFragment(release.shareLink)).toEqual({ language, source, stdin });
});
