import { describe, expect, it } from 'vitest';
import { usualRoute } from '../hanoi/puzzle.ts';
import { PUZZLE_NAMES, puzzles } from '../hanoi/puzzles.ts';
import { CODE_LANGUAGES } from '../player/setup.ts';
import { pegName } from '../trace/pegs.ts';
import { instrument } from '../trace/solver.ts';
import { listingSource, readListing, withoutMarkers } from './listing.ts';
import { hasToolchain, runListing } from './toolchains.ts';

function eventsOf(name, n) {
  const puzzle = puzzles[name];
  return [...instrument(puzzle.solver, puzzle.firstCall({ n, ...usualRoute(puzzle) }))];
}

it('shows only the marked lines, without their markers or indent', () => {
  expect(readListing('a\r\n  // @show\r\n  b // @x.y\r\n    c\r\n  // @hide\r\nd')).toEqual([
    { text: 'b', anchor: 'x.y' },
    { text: '  c' },
  ]);
});

it('gives the whole program without its markers', () => {
  expect(withoutMarkers('a\n\n  # @show\n  b  # @x.y\n  # @hide\nc\n')).toBe('a\n\n  b\nc\n');
});

describe.each(CODE_LANGUAGES)('in %s', (language) => {
  it.each(PUZZLE_NAMES)('%s has a line for each anchor of its solver, and no other', (name) => {
    const anchors = readListing(listingSource(name, language)).flatMap(
      ({ anchor }) => anchor ?? [],
    );
    const used = eventsOf(name, 6).flatMap(({ anchor, call }) => [anchor, call?.entry]);
    expect(anchors.sort()).toEqual([...new Set(used)].filter(Boolean).sort());
  });

  it.skipIf(!hasToolchain(language)).each(PUZZLE_NAMES)('%s prints the solver’s moves', (name) => {
    const sizes = [1, 6];
    const expected = sizes.map((n) =>
      eventsOf(name, n)
        .flatMap(({ move }) =>
          move ? `${move.disk} ${pegName(move.from)} ${pegName(move.to)}\n` : [],
        )
        .join(''),
    );
    expect(runListing(name, language, sizes.map(String)).map(({ stdout }) => stdout)).toEqual(
      expected,
    );
  });
});
