import { expect, it } from 'vitest';
import { formatPegs } from './pegs.ts';
import { allPositions, legalMoves, parsePosition } from './positions.ts';

it('lists 3ⁿ different positions, and reads each back', () => {
  const positions = allPositions(4);
  expect(new Set(positions.map(formatPegs)).size).toBe(81);
  expect(positions.map(formatPegs).map(parsePosition)).toEqual(positions);
});

it.each(['', '||', '1,2||', '2,1|', '2,1|||', '3,1||', '1|1|', '1|x|', '0||', '1.5||'])(
  'refuses "%s" as a position',
  (text) => expect(parsePosition(text)).toBeUndefined(),
);

it('finds two moves from a tower and three from anywhere else', () => {
  for (const pegs of allPositions(4)) {
    expect(legalMoves(pegs)).toHaveLength(pegs.some(({ length }) => length === 4) ? 2 : 3);
  }
});
