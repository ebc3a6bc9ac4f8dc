import { globSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { mistakenFor, recognise } from './detect.ts';

const programs = globSync([
  'src/lab/fixtures/*.{c,cpp,py,js}',
  'content/listings/*/*',
  'content/starters/*',
]);

describe('a language', () => {
  it('is recognised from the text alone', () => {
    expect(programs.length).toBeGreaterThan(20);
    const byText = programs.map((file) => [file, recognise(readFileSync(file, 'utf8'))]);
    expect(byText).toEqual(programs.map((file) => [file, recognise('', file)]));
  });

  it('is overruled only when the text is plainly in another', () => {
    expect(mistakenFor('def f(n):\n  pass', 'cpp')).toBe('python');
    expect(mistakenFor('#include <stdio.h>', 'cpp')).toBeUndefined();
    expect(mistakenFor('# like std::cout\ndef f(n):\n  pass', 'python')).toBeUndefined();
    expect(mistakenFor('x = 1', 'python')).toBeUndefined();
  });
});
