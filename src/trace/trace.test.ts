import { describe, expect, it } from 'vitest';
import { call, effect, result } from './body.ts';
import { computeTrace } from './computed.ts';
import { childrenOf } from './nodes.ts';
import { recordTrace } from './recorded.ts';
import { countCalls } from './repeats.ts';
import { effectsOf } from './trace.ts';

const double = (n) => ({ name: 'double', args: [['n', n]], n });

function* doubling({ n }) {
  if (n === 0) return result('base', 1n);
  const left = yield call('left', double(n - 1));
  yield effect('say', n);
  return result('add', left + (yield call('right', double(n - 1))));
}

const compute = (n, body = doubling) => computeTrace(body, double(n), (each) => each.n);

describe('a computed trace', () => {
  it('runs the body once for each key, and never to seek', () => {
    let runs = 0;
    const trace = compute(100, (current) => (runs++, doubling(current)));
    trace.snapshot(trace.steps / 3n);
    expect([runs, trace.root.outline.exit.value]).toEqual([101, 2n ** 100n]);
  });

  it('refuses a step or an effect that it does not have', () => {
    const trace = compute(2);
    expect(() => trace.snapshot(trace.steps + 1n)).toThrow(RangeError);
    expect(() => trace.snapshot(-1n)).toThrow(RangeError);
    expect([trace.effectAt(0n), trace.effectAt(4n)]).toEqual([undefined, undefined]);
  });

  it('lists its effects, and counts its equal calls', () => {
    expect(effectsOf(compute(3), 5n)).toEqual([1, 2, 1, 3, 1]);
    expect(countCalls(compute(80).root.outline, ({ n }) => n).get(1)).toBe(2n ** 79n);
  });
});

describe('a recorded trace', () => {
  const record = (events) => recordTrace([call('entry', double(2)), ...events]);
  const empty = [call('a', double(0)), { type: 'return' }];

  it('keeps its calls open when the run stops short', () => {
    const trace = record([call('left', double(1)), effect('say', 1)]);
    expect(trace.steps).toBe(3n);
    expect(trace.snapshot(3n).stack).toHaveLength(2);
  });

  it('finds an effect between calls that have none', () => {
    const trace = record([
      ...empty,
      effect('a', 'x'),
      ...empty,
      ...empty,
      effect('b', 'y'),
      ...empty,
    ]);
    expect(childrenOf(trace.root)).toHaveLength(6);
    expect([1n, 2n].map((number) => trace.effectAt(number).start)).toEqual([4n, 9n]);
  });

  it('reads few of 20,000 children to find one', () => {
    const trace = record(Array(20_000).fill(empty).flat());
    const { outline } = trace.root;
    let reads = 0;
    outline.offsets = new Proxy(outline.offsets, { get: (all, key) => (reads++, all[key]) });
    expect(trace.eventAt(31_000n).node.index).toBe(15_499);
    expect(reads).toBeLessThan(20);
  });

  it('must open with a call', () => {
    expect(() => recordTrace([])).toThrow(/open with a call/);
  });
});
