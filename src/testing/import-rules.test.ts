import { expect, it } from 'vitest';
import { importFault } from '../../scripts/import-rules.js';

it.each([
  ['trace/trace.ts', 'player/cursor.ts'],
  ['problems/queens/problem.ts', 'views/scene.ts'],
  ['problems/queens/problem.ts', 'problems/queens/picture.ts'],
  ['problems/queens/view.ts', 'problems/hanoi/pegs.ts'],
  ['problems/params.ts', 'problems/hanoi/pegs.ts'],
  ['player/address.ts', 'problems/hanoi/pegs.ts'],
  ['views/tree/draw.ts', 'problems/hanoi/pegs.ts'],
  ['views/tree/draw.ts', 'views/stack/draw.ts'],
  ['widgets/player/display.ts', 'problems/factorial/view.ts'],
  ['widgets/base/dom.ts', 'widgets/player/element.ts'],
  ['widgets/game/element.ts', 'testing/problems.ts'],
])('forbids %s to import %s', (from, to) => {
  expect(importFault(from, to)).toBeDefined();
});

it.each([
  ['problems/queens/picture.ts', 'views/join.ts'],
  ['views/pictures/board/model.ts', 'problems/hanoi/pegs.ts'],
  ['views/tree/draw.ts', 'views/timeline/timeline.ts'],
  ['widgets/game/element.ts', 'widgets/board/control.ts'],
])('lets %s import %s', (from, to) => {
  expect(importFault(from, to)).toBeUndefined();
});
