import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { CODE_LANGUAGES } from '../player/setup.ts';
import { judgeOutput } from '../problems/hanoi/judge.ts';
import { hasToolchain, runListing } from '../testing/toolchains.ts';

const digest = (text) => createHash('sha256').update(text).digest('hex');

// The smallest towers, the last one listed, and the first count that each number type gets wrong.
const SIZES = [1, 2, 3, 20, 21, 32, 54, 64, 65, 100];
const expected = SIZES.map((n) => [n, 0, digest([...judgeOutput(n), ''].join('\n'))]);

describe.each(CODE_LANGUAGES)('the judge listing in %s', (language) => {
  it.skipIf(!hasToolchain(language))('prints what the engine does', { timeout: 120_000 }, () => {
    const inputs = SIZES.map((n) => `${n}\n`);
    const runs = runListing('judge', language, inputs);
    expect(runs.map(({ status, stdout }, i) => [SIZES[i], status, digest(stdout)])).toEqual(
      expected,
    );
  });
});
