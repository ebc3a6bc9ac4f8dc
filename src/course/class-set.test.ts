import * as fc from 'fast-check';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { CLASS_SETS } from './class-set.ts';
import { MAX_STUDENTS } from './print-job.ts';
import { MAX_SEED, TASKS, worksheet } from './worksheet.ts';

const { varied } = CLASS_SETS;
const forAnySeed = (law, numRuns) =>
  fc.assert(fc.property(fc.integer({ min: 1, max: MAX_SEED }), law), { seed: 1, numRuns });

/** For each kind of task, what each sheet asks. */
function asked(seeds) {
  const sheets = seeds.map(worksheet);
  const text = (task) =>
    JSON.stringify(task, (_, value) => (typeof value === 'bigint' ? String(value) : value));
  return Object.keys(TASKS).map((kind) => [kind, sheets.map((sheet) => text(sheet[kind]))]);
}

// Keys are reprinted years later. If this fails, mend the code and not the test.
test('a varied set has the sheets that it always has', () => {
  expect(varied(101, 8).join(' ')).toMatchInlineSnapshot(`"101 102 103 104 116 117 118 119"`);
  const sets = [1, 101, MAX_SEED].map((seed) => varied(seed, MAX_STUDENTS));
  expect(createHash('sha256').update(JSON.stringify(sets)).digest('hex')).toMatchInlineSnapshot(
    `"9630196b8e9a3f2baf645b06c133f9a56eb6da4fcdf71f6b03b897c7421a6bd8"`,
  );
});

test('no task comes twice until every one of its kind has come once', () => {
  forAnySeed((seed) => {
    for (const [kind, tasks] of asked(varied(seed, 72))) {
      const { length } = TASKS[kind];
      expect(new Set(tasks.slice(0, length)).size).toBe(length);
    }
  }, 10);
});

test('in the largest class no sheet comes twice, and neighbours share no task', () => {
  forAnySeed((seed) => {
    const seeds = varied(seed, MAX_STUDENTS);
    expect(new Set(seeds).size).toBe(MAX_STUDENTS);
    expect(seeds.slice(0, 30)).toEqual(varied(seed, 30));
    for (const [, tasks] of asked(seeds)) {
      const close = tasks.filter((task, at) => tasks.slice(at + 1, at + 13).includes(task));
      expect(close).toEqual([]);
    }
  }, 3);
});
