import { expect, it } from 'vitest';
import { readListing, withoutMarkers } from './listing.ts';

it('shows only the marked lines, without their markers or indent', () => {
  expect(readListing('a\r\n  // @show\r\n  b // @x.y\r\n    c\r\n  // @hide\r\nd')).toEqual([
    { text: 'b', anchor: 'x.y' },
    { text: '  c' },
  ]);
});

it('gives the whole program without its markers', () => {
  expect(withoutMarkers('a\n\n  # @show\n  b  # @x.y\n  # @hide\nc\n')).toBe('a\n\n  b\nc\n');
});
