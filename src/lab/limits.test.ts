import { describe, expect, it } from 'vitest';
import { record } from '../testing/lab-in-node.ts';

// Nothing here can end a program from outside, just as WebKit cannot while it never calls out.
describe.each([
  ['traced', true],
  ['untraced', false],
])('an endless program, %s, ends itself at the time limit', (_, traced) => {
  it.each([
    ['c', 'int main() { for (;;) {} }'],
    ['c', 'int main() { again: goto again; }'],
    ['cpp', 'int f(int n) { return n ? f(n - 1) + f(n - 1) : 1; }\nint main() { return f(99); }'],
    ['javascript', 'for (;;) {}'],
    ['python', 'while True: pass'],
    ['python', 'f = lambda n: f(n - 1) + f(n - 1) if n else 1\nf(99)'],
  ])('in %s: %j', async (language, source) => {
    const { failure } = await record(language, source, '', traced, { seconds: 0.05 });
    expect(failure).toMatchObject({ cause: 'time', limits: { seconds: 0.05 } });
  });
});

it('a Python run that is out of time stops at its line, and spares the next', async () => {
  const source = 'left = 3\nwhile left: left + 1';
  expect((await record('python', source, '', false, { seconds: 0.05 })).failure.line).toBe(2);
  expect(await record('python', 'print(1)')).toMatchObject({ output: '1\n', failure: undefined });
});

it.each([
  [{ outputLines: 3 }, 'ab\n'.repeat(4)],
  [{ outputLength: 4 }, 'ab\na'],
])('output is cut at %j', async (limits, output) => {
  const run = await record('python', 'while True: print("ab")', '', true, limits);
  expect(run).toMatchObject({ output, failure: { cause: 'output', line: 1 } });
});
