// Runs of awkward shapes, as a learner's program in the lab may make them.
import type { Move } from '../problems/hanoi/pegs.ts';
import type { TowerRun } from '../problems/hanoi/run.ts';
import { call, effect, instrument, result, type Body } from '../trace/body.ts';
import type { Call } from '../trace/events.ts';
import { recordTrace } from '../trace/recorded.ts';

interface Counted extends Call {
  readonly n: number;
}

const named = (name: string, n: number): Counted => ({ name, n, args: [['n', n]] });

/** The body of `main`, and of each call below it. */
function record(n: number, body: Body<Counted, Move, number>): TowerRun<Call> {
  const input = { puzzle: 'classic', n: 1, from: 0, to: 2 } as const;
  return { input, trace: recordTrace(instrument(body, named('main', n))), parts: [] };
}

/** The one disk goes round the pegs. */
const move = (index: number) => effect('move', { disk: 1, from: index % 3, to: (index + 1) % 3 });

export const SHAPES = {
  '20,000 children': () =>
    record(20_000, function* ({ name, n }) {
      if (name === 'main') for (let i = 0; i < n; i++) yield call('square', named('square', i));
      return result('return', n * n);
    }),
  '4,095 children that move': () =>
    record(4095, function* ({ name, n }) {
      if (name === 'main') for (let i = 0; i < n; i++) yield call('step', named('step', i));
      else yield move(n);
    }),
  '50,000 effects': () =>
    record(50_000, function* ({ n }) {
      for (let i = 0; i < n; i++) yield move(i);
    }),
  'a chain of 1,000': () =>
    record(1000, function* ({ n }) {
      return result('return', n > 1 ? n + (yield call('rest', named('sum', n - 1))) : n);
    }),
  'loops within loops': () =>
    record(0, function* ({ name }) {
      const inner = { main: 'row', row: 'cell' }[name];
      if (inner) for (let i = 0; i < 100; i++) yield call(inner, named(inner, i));
    }),
};

export type Shape = keyof typeof SHAPES;
