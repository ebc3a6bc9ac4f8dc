import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classic, hanoi } from '../hanoi/classic.ts';
import { PUZZLE_NAMES, puzzles, solve } from '../hanoi/puzzles.ts';
import { call, move } from '../hanoi/puzzle.ts';
import { computeTrace } from './computed.ts';
import { childrenOf } from './nodes.ts';
import { applyMove, formatPegs, towerFor } from './pegs.ts';
import { recordTrace } from './recorded.ts';
import { instrument } from './solver.ts';

const seeded = { seed: 1883, numRuns: 30 };

const smallTasks = fc.constantFrom(...PUZZLE_NAMES).chain((name) =>
  fc.record({
    name: fc.constant(name),
    n: fc.integer({ min: 1, max: 5 }),
    route: fc.constantFrom(...puzzles[name].routes),
  }),
);

function setUp({ name, n, route }) {
  const { solver, firstCall } = puzzles[name];
  const root = firstCall({ n, ...route });
  return { root, events: [...instrument(solver, root)], trace: computeTrace(solver, root) };
}

const plain = ({ step, movesMade, event, stack, pegs }) => ({
  step,
  movesMade,
  pegs,
  stack: stack.map((node) => node.call),
  event: event && { type: event.type, of: event.node.move ?? event.node.call },
});

describe('a computed trace', () => {
  it('gives by seeking what replaying gives', () => {
    return fc.assert(
      fc.property(smallTasks, (task) => {
        const { root, events, trace } = setUp(task);
        let state = { step: 0n, movesMade: 0n, pegs: towerFor(root), stack: [] };
        expect(trace.steps).toBe(BigInt(events.length));
        expect(plain(trace.snapshot(0n))).toEqual(state);
        for (const { type, call, move } of events) {
          state = { ...state, step: state.step + 1n, event: { type, of: move ?? call } };
          if (type === 'call') state.stack = [...state.stack, call];
          if (type === 'return') state.stack = state.stack.slice(0, -1);
          if (type === 'move') {
            state.movesMade++;
            state.pegs = applyMove(state.pegs, move);
            expect(trace.moveAt(state.movesMade).start).toBe(state.step);
          }
          expect(plain(trace.snapshot(state.step))).toEqual(state);
        }
      }),
      seeded,
    );
  });

  it('agrees with a recording of the same run', () => {
    return fc.assert(
      fc.property(smallTasks, (task) => {
        const { root, events, trace } = setUp(task);
        const recorded = recordTrace(events, towerFor(root));
        expect([recorded.steps, recorded.moves]).toEqual([trace.steps, trace.moves]);
        for (let step = 0n; step <= trace.steps; step++) {
          expect(plain(recorded.snapshot(step))).toEqual(plain(trace.snapshot(step)));
        }
      }),
      seeded,
    );
  });

  it('runs the body once for each distinct call, and never to seek', () => {
    let runs = 0;
    const trace = computeTrace((current) => (runs++, classic.solver(current)), hanoi(100, 0, 2, 1));
    trace.snapshot(trace.steps / 3n);
    expect(runs).toBe(297);
  });

  it('refuses a step that it does not have', () => {
    const { trace } = solve({ n: 2, from: 0, to: 2 });
    expect(() => trace.snapshot(10n)).toThrow(RangeError);
    expect(() => trace.snapshot(-1n)).toThrow(RangeError);
    expect([trace.moveAt(0n), trace.moveAt(4n)]).toEqual([undefined, undefined]);
  });
});

describe('a recorded trace', () => {
  const root = hanoi(2, 0, 2, 1);
  const record = (...events) => recordTrace([call('entry', root), ...events], towerFor(root));

  it('keeps its calls open when the run stops short', () => {
    const trace = record(call('clear', hanoi(1, 0, 1, 2)), move('base', 1, 0, 1));
    expect(trace.steps).toBe(3n);
    expect(trace.snapshot(3n).stack).toHaveLength(2);
  });

  it('shows a large disk on a small one, and leaves a buried disk where it is', () => {
    const after = (trace) => formatPegs(trace.snapshot(trace.steps).pegs);
    expect(after(record(move('a', 1, 0, 2), move('b', 2, 0, 2)))).toBe('||1,2');
    expect(after(record(move('a', 2, 0, 2)))).toBe('2,1||');
  });

  it('need not be binary', () => {
    const empty = [call('a', hanoi(0, 0, 1, 2)), { type: 'return' }];
    expect(childrenOf(record(...empty, ...empty, ...empty).root)).toHaveLength(3);
  });

  it('must open with a call', () => {
    expect(() => recordTrace([], towerFor(root))).toThrow(/open with a call/);
  });
});
