// What the lessons on writing, tracing and mending the program may ask the engine.
import { baseZero } from '../problems/hanoi/base-zero.ts';
import { runBug, type BugName } from '../problems/hanoi/bugs.ts';
import { callKey } from '../problems/hanoi/calls.ts';
import { classic } from '../problems/hanoi/classic.ts';
import { parsePeg } from '../problems/hanoi/pegs.ts';
import { solveTower } from '../problems/hanoi/puzzles.ts';
import { computeTrace } from '../trace/computed.ts';
import type { Anchor } from '../trace/events.ts';
import { formatCall } from '../trace/format.ts';
import { childrenOf, isCall } from '../trace/nodes.ts';
import { sizeOf } from './facts.ts';
import { listingSource, readListing } from './listing.ts';

/** The call that carries `n` disks between two pegs, as it is written. */
export const callFor = (n: number, from: string, to: string): string =>
  formatCall(classic.firstCall({ n, from: parsePeg(from) ?? NaN, to: parsePeg(to) ?? NaN }));

/** As `sizeOfRun`, when the base case is `n == 0`. */
export const sizeWithBaseZero = (n: number) =>
  sizeOf(computeTrace(baseZero, solveTower(n).trace.root.call, callKey));

/** The number of the move that the first call makes itself. */
export const ownMoveOfFirstCall = (n: number): bigint =>
  (childrenOf(solveTower(n).trace.root).find((node) => !isCall(node))?.effectsBefore ?? 0n) + 1n;

/** The fewest disks, from one up to `most`, on which a faulty solver goes wrong. */
export function smallestFailure(bug: BugName, most = 8): number {
  for (let n = 1; n <= most; n++) if (runBug(bug, n).fault) return n;
  throw new RangeError(`"${bug}" solves every tower of up to ${most} disks`);
}

/** The line of each anchor in a listing. The four languages agree on these. */
export function lineNumbers(listing: string): Record<Anchor, number> {
  const lines = readListing(listingSource(listing, 'javascript'));
  return Object.fromEntries(
    lines.flatMap(({ anchor }, index) => (anchor ? [[anchor, index + 1]] : [])),
  );
}
