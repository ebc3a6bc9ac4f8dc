import { describe, expect, it } from 'vitest';
import { check } from '../problems/hanoi/check/check.ts';
import { judgeOutput } from '../problems/hanoi/judge.ts';
import { trials } from './judging.ts';

async function tried(judge, run) {
  const done = await Array.fromAsync(
    trials(judge, { check, run: async (stdin) => run(Number(stdin)) }),
  );
  return { sizes: done.map(({ n }) => n), last: done.at(-1) };
}
const right = (n) => ({ output: [...judgeOutput(n)].join('\n'), readAt: 0 });

describe('a test like the judge', () => {
  it('passes a right program at every size', async () => {
    const { sizes, last } = await tried('cses-2165', right);
    expect([sizes, last.passed]).toEqual([[1, 2, 3, 10, 16], true]);
  });

  it('stops at the smallest size that fails', async () => {
    const failure = { verdict: 'limit', cause: 'time' };
    const { sizes, last } = await tried('baekjoon-1914', (n) => (n < 3 ? right(n) : { failure }));
    expect([sizes, last.failure]).toEqual([[1, 2, 3], failure]);
  });

  it('fails right moves after a prompt, and a program that reads nothing', async () => {
    const prompted = await tried('baekjoon-1914', (n) => ({
      ...right(n),
      output: `N? ${right(n).output}`,
    }));
    expect(prompted.last).toMatchObject({ n: 1, passed: false, report: { format: { line: 1 } } });
    const deaf = await tried('baekjoon-1914', () => ({ output: right(1).output }));
    expect(deaf.last).toMatchObject({ passed: false, ignoresInput: true });
  });
});
