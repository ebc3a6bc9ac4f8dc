import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { newGame, pegsOf, play, reviewOf } from '../problems/hanoi/game.ts';
import { isPosition, tower } from '../problems/hanoi/positions.ts';
import { wayToTower } from '../problems/hanoi/shortest.ts';
import { decode, encode } from './format.ts';
import { mergeProgress, PROGRESS } from './progress.ts';
import { readBackup } from './read-backup.ts';
import { BEST_SCORES, SAVED_GAMES, withScore } from './saved-games.ts';
import { Slot } from './slot.ts';

const RUNS = { seed: 1883, numRuns: 500 };

const start = tower(2, 0);
const won = [...wayToTower(start, 2)].reduce(play, newGame(start));
const progress = { solved: ['rules/win-two'], place: { lesson: 'rules', beat: 'recap' } };

/** The value with one of its parts, at any depth, replaced by any other JSON or left out. */
function withOnePartChanged(value) {
  const replacement = fc.oneof(fc.jsonValue(), fc.integer({ min: -1, max: 4 }));
  if (typeof value !== 'object') return fc.option(replacement, { nil: undefined });
  const parts = Object.entries(value).map(([key, part]) =>
    withOnePartChanged(part).map((changed) =>
      Object.assign(structuredClone(value), { [key]: changed }),
    ),
  );
  return fc.oneof(replacement, ...parts);
}

/** Text that is anything at all, or the stored form of `data` after some damage. */
function damaged(format, data) {
  const text = encode(format, data);
  const { version } = format;
  return fc.oneof(
    fc.string({ unit: 'binary' }),
    fc
      .tuple(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 2 }))
      .map(([at, removed, added]) => text.slice(0, at) + added + text.slice(at + removed)),
    fc.integer({ min: -1, max: 3 }).map((other) => JSON.stringify({ version: other, data })),
    {
      arbitrary: withOnePartChanged(data).map((other) => JSON.stringify({ version, data: other })),
      weight: 4,
    },
  );
}

it.each([
  {
    format: PROGRESS,
    data: progress,
    change: (held) => mergeProgress(held, { solved: ['counting/six-disks'] }),
    expectKept: (before, after) =>
      expect(after.solved).toEqual(expect.arrayContaining(before.solved)),
  },
  {
    format: SAVED_GAMES,
    data: { play: won },
    change: (held) => ({ ...held, 'exercise:win-two': won }),
    expectKept(before, after) {
      expect(after).toMatchObject(before);
      for (const game of Object.values(after)) {
        expect(pegsOf(game)).toSatisfy(isPosition);
        expect(reviewOf(game).taken).toHaveLength(game.played);
      }
    },
  },
  {
    format: BEST_SCORES,
    data: { 2: 5, 3: 7 },
    change: (held) => withScore(held, won),
    expectKept: (before, after) =>
      expect(after).toEqual({ ...before, 2: Math.min(3, before[2] ?? 3) }),
  },
])('damaged $format.name: added to, or left alone', async (stored) => {
  const { format, data, change, expectKept } = stored;
  const statuses = new Set();
  await fc.assert(
    fc.property(damaged(format, data), (found) => {
      let text = found;
      const store = new Slot(format, () => ({
        getItem: () => text,
        setItem: (_, to) => (text = to),
      }));
      const held = store.update(change);
      statuses.add(store.fault);
      if (!store.fault) {
        expectKept(JSON.parse(found).data, decode(format, text).data);
      } else {
        expect(text).toBe(found);
        expect(held).toEqual(change(format.empty));
      }
    }),
    RUNS,
  );
  expect(statuses).toEqual(new Set([undefined, 'unreadable', 'newer']));
});

it.each([
  { version: 1, data: progress },
  { version: 2, data: { stored: { progress: encode(PROGRESS, progress) }, unsaved: {} } },
])('a damaged file of version $version gives valid data, or is refused', async (file) => {
  const faults = new Set();
  await fc.assert(
    fc.property(damaged(file, file.data), (text) => {
      const { values, fault } = readBackup(text);
      faults.add(fault);
      for (const { format, data } of values) {
        expect(format.merge(format.empty, data)).toSatisfy(format.isValid);
      }
    }),
    RUNS,
  );
  expect(faults).toEqual(new Set([undefined, 'unreadable', 'newer']));
});
