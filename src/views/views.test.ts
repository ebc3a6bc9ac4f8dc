import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { commands } from '../player/commands.ts';
import { seek } from '../player/cursor.ts';
import { PUZZLE_NAMES } from '../problems/hanoi/puzzles.ts';
import { cursorAt, LAPTOP, sceneIn } from '../testing/problems.ts';
import { defaultViewIn } from '../widgets/player/built-views.ts';
import { narrate } from './narration/narrate.ts';
import { layoutBoard } from './pictures/board/layout.ts';
import { boardModel } from './pictures/board/model.ts';
import { allBranches } from './timeline/branch.ts';
import { chooseFrame } from './timeline/frame.ts';
import { timelineFramer } from './timeline/framer.ts';
import { centreOf, layoutTimeline } from './timeline/timeline.ts';
import { placeTree } from './tree/geometry.ts';

const hanoi = defaultViewIn('en');
const at = (search) => cursorAt(hanoi.problem, search);
const sceneOf = (cursor) => sceneIn(hanoi, cursor);
const timelineOf = (scene, room) => layoutTimeline(chooseFrame(scene, room), room);

const anyScene = fc
  .tuple(
    fc.constantFrom(...PUZZLE_NAMES),
    fc.integer({ min: 1, max: 100 }),
    fc.constantFrom('all', 1, 3),
    fc.bigInt(0n, 2n ** 170n),
  )
  .map(([puzzle, n, unfold, pick]) => {
    const cursor = at(`puzzle=${puzzle}&n=${n}&unfold=${unfold}`);
    return sceneOf(seek(cursor, pick % (cursor.run.trace.steps + 1n)));
  });
const seeded = { seed: 1883, numRuns: 80 };

describe('the tree', () => {
  it('shows five disks whole on a laptop, each call above its own move', () => {
    const scene = sceneOf(at('n=5&move=9'));
    const timeline = timelineOf(scene, LAPTOP);
    const { items: calls } = placeTree(scene, timeline, LAPTOP.treeHeight);
    expect([calls.length, timeline.columns.length, timeline.width]).toEqual([31, 31, LAPTOP.width]);
    for (const { item: branch, x } of calls) {
      expect(x).toBeCloseTo(
        centreOf(
          timeline,
          branch.children.find(({ type }) => type === 'effect'),
        ),
        0,
      );
    }
  });

  it('reuses a frame only while a fresh one would be the same', () => {
    const summary = ({ top }) =>
      allBranches(top).map(({ node, state }) => `${node.start} ${state}`);
    return fc.assert(
      fc.property(anyScene, fc.array(fc.constantFrom(...Object.keys(commands))), (start, names) => {
        const frame = timelineFramer();
        let cursor = start;
        for (const name of names) {
          cursor = commands[name](cursor);
          const scene = sceneOf(cursor);
          expect(summary(frame(scene, LAPTOP))).toEqual(summary(timelineOf(scene, LAPTOP)));
        }
      }),
      seeded,
    );
  });
});

it('keeps every disk on the board, and numbers the top one of each peg', () => {
  return fc.assert(
    fc.property(anyScene, (scene) => {
      const { disks, pegTop } = layoutBoard(boardModel(scene), { width: 312, height: 176 });
      expect(disks).toHaveLength(scene.run.trace.root.call.n);
      expect(Math.min(...disks.map(({ y }) => y))).toBeGreaterThan(pegTop);
      const tops = boardModel(scene).pegs.flatMap((peg) => peg.slice(-1));
      expect(disks.filter(({ disk, numbered }) => tops.includes(disk) && !numbered)).toEqual([]);
    }),
    seeded,
  );
});

it('on a full board, draws a third of the disks clearly lower than all of them', () => {
  const towerHeight = (query) => {
    const model = boardModel(sceneOf(at(query)));
    const { disks, floor } = layoutBoard(model, { width: 500, height: 240 });
    return floor - Math.min(...disks.map(({ y }) => y));
  };
  expect(towerHeight(`n=100&move=${2n ** 100n / 3n}`)).toBeLessThan(towerHeight('n=100') * 0.75);
});

describe('the narration', () => {
  it.each([
    ['n=4&move=12', 'Disks 1–2 are out of the way on A, so disk 3 goes from B to C.'],
    ['n=2&move=2', 'Disk 1 is out of the way on B, so disk 2 goes from A to C.'],
    [
      'n=4&unfold=1&step=22',
      'Disks 1–3 cross from A to B as one bundle of 7 moves, which frees disk 4.',
    ],
    [
      'n=3&step=10',
      'Disks 1–2 are on B, so this call is over and hanoi(3, A, C, B) goes on to its step 2.',
    ],
  ])('explains %s', (search, sentence) => {
    expect(narrate(sceneOf(at(search))).sentence).toBe(sentence);
  });

  it.each(PUZZLE_NAMES)('never falls back on plain words for %s', (puzzle) => {
    const plain = Object.values(hanoi.words.common.plain).map(({ title }) => title);
    for (const unfold of ['all', 1, 2]) {
      let cursor = at(`puzzle=${puzzle}&n=4&unfold=${unfold}`);
      while (cursor.step < cursor.run.trace.steps) {
        cursor = commands.next(cursor);
        expect(plain).not.toContain(narrate(sceneOf(cursor)).title);
      }
    }
  });
});
