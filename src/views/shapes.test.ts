import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { commands } from '../player/commands.ts';
import { pegsAfter } from '../problems/hanoi/replay.ts';
import { cursorAt, expectLegibleTree, LAPTOP, PHONE, sceneIn } from '../testing/problems.ts';
import { SHAPES } from '../testing/shapes.ts';
import { unfoldLevels } from '../trace/folding.ts';
import { defaultViewIn, viewOf } from '../widgets/player/built-views.ts';
import { chooseFrame } from './timeline/frame.ts';
import { timelineFramer } from './timeline/framer.ts';
import { layoutTimeline } from './timeline/timeline.ts';
import { layoutTree } from './tree/layout.ts';

const view = defaultViewIn('en');
const sceneAt = (run, step) => sceneIn(view, { run, step, folding: unfoldLevels(Infinity) });
const timelineOf = (scene, room) => layoutTimeline(chooseFrame(scene, room), room);
const columnsOf = ({ columns }) => columns.map(({ node, left }) => `${node.start} ${left}`).join();
const seeded = { seed: 1883, numRuns: 30 };

describe.each(Object.keys(SHAPES))('%s', (shape) => {
  const run = SHAPES[shape]();
  const anyScene = fc.bigInt(0n, run.trace.steps).map((step) => sceneAt(run, step));
  const anyRoom = fc.constantFrom(LAPTOP, PHONE);

  it('has a small, legible tree that needs no scrolling', () =>
    fc.assert(
      fc.property(anyScene, anyRoom, (scene, room) => {
        expectLegibleTree(scene, room);
        expect(timelineOf(scene, room).width).toBe(room.width);
      }),
      seeded,
    ));

  it('reuses a frame only while a fresh one would be the same', () =>
    fc.assert(
      fc.property(
        anyScene,
        anyRoom,
        fc.array(fc.constantFrom(...Object.keys(commands), 'next', 'next', 'back')),
        (start, room, names) => {
          const frame = timelineFramer();
          let scene = start;
          for (const name of names) {
            scene = sceneIn(view, commands[name](scene));
            expect(columnsOf(frame(scene, room))).toBe(columnsOf(timelineOf(scene, room)));
          }
        },
      ),
      seeded,
    ));
});

it('turns a page of siblings only when the cursor leaves it', () => {
  const run = SHAPES['4,095 children that move']();
  // Each child takes three steps, so these are children 1200 to 1223.
  const pictures = Array.from({ length: 72 }, (_, index) =>
    columnsOf(timelineOf(sceneAt(run, BigInt(3602 + index)), LAPTOP)),
  );
  const turns = pictures.flatMap((picture, index) =>
    picture === pictures[index - 1] ? [] : index,
  );
  expect(turns).toEqual([0, 18, 36, 54]);
});

it('gives a call its place among all its siblings, on show or not', () => {
  const scene = sceneAt(SHAPES['20,000 children'](), 2n + 2n * 12_344n);
  const { items } = layoutTree(scene, timelineOf(scene, LAPTOP), LAPTOP.treeHeight);
  const running = items.find(({ status }) => status === 'running');
  expect(running.item).toMatchObject({ position: 12_345, siblings: 20_000 });
});

it('finds the same position by stepping either way as by seeking', () => {
  const run = SHAPES['50,000 effects']();
  for (const moves of [30_000n, 30_001n, 30_002n, 30_001n, 30_000n, 29_999n, 7n]) {
    expect(pegsAfter(run, moves).findIndex((peg) => peg.length > 0)).toBe(Number(moves % 3n));
  }
});

it.each(['queens', 'permutations', 'merge-sort', 'nested-sum'])(
  'shows the default %s whole on a laptop',
  async (name) => {
    const other = await viewOf(name, 'en');
    const frame = chooseFrame(sceneIn(other, cursorAt(other.problem, '')), LAPTOP);
    expect([frame.focus.depth, frame.complete]).toEqual([0, true]);
  },
);
