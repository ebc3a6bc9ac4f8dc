import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { labListingPath, readFragment, writeFragment } from './address.ts';
import { LAB_LANGUAGE_IDS } from './languages.ts';

const text = fc.string({ unit: 'grapheme' });

describe('a link', () => {
  it('gives back the program that it was made from', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...LAB_LANGUAGE_IDS),
        text,
        text,
        async (language, source, stdin) => {
          const program = { language, source, stdin };
          expect(await readFragment(await writeFragment(program))).toEqual({ program });
        },
      ),
      { seed: 1883, numRuns: 40 },
    ));

  it('is refused when cut short, newer, or far too long once inflated', async () => {
    const linkTo = (source) => writeFragment({ language: 'c', source, stdin: '' });
    const whole = await linkTo('int main() {}');
    expect(await readFragment(whole.slice(0, -4))).toEqual({ fault: 'badLink' });
    expect(await readFragment(whole.replace('v=1', 'v=2'))).toEqual({ fault: 'newerLink' });
    expect(await readFragment(await linkTo(' '.repeat(1e6)))).toEqual({ fault: 'badLink' });
  });

  it('names a listing, and leaves other fragments alone', async () => {
    const { pathname, hash } = new URL(
      labListingPath('ko', 'judge', { code: 'cpp', stdin: '64' }),
      'file:',
    );
    expect(pathname).toBe('/ko/lab/');
    expect(await readFragment(hash)).toEqual({ listing: 'judge', language: 'cpp', stdin: '64' });
    expect(await readFragment('#output')).toBeUndefined();
  });
});
