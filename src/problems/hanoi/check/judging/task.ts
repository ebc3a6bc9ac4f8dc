// Which puzzle some moves are meant to solve. The reader's word comes first, then what the text
// states, and last what the moves suggest.
import { MAX_DISKS, thirdPeg } from '../../puzzle.ts';
import { parseWholeNumber } from '../../../../i18n/numbers.ts';
import { disksTaking } from './counts.ts';
import type { Numbering } from '../reading/labels.ts';
import { NO_PEG } from '../reading/pegs.ts';
import { play, type Stretch } from './play.ts';
import type { Transcript } from '../reading/transcript.ts';
import { asDisks, isCount, isNear, type Claim } from './remarks.ts';
import type { CheckOptions, Tower } from '../report.ts';
import { completion } from './towers.ts';

export type TowerGoal = Pick<Tower, 'disks' | 'start' | 'goal'>;

/** A tower starts on the first peg, unless the moves get somewhere from another. */
function findStart({ moves }: Transcript, stretch: Stretch): number {
  const start = moves.from[stretch.first] ?? 0;
  if (start === 0 || start === NO_PEG) return 0;
  const opening = { first: stretch.first, length: Math.min(stretch.length, 4) };
  const { legal } = play(moves, opening, { disks: MAX_DISKS, start });
  return legal === opening.length ? start : 0;
}

function findDisks(
  transcript: Transcript,
  stretch: Stretch,
  start: number,
  claims: readonly Claim[],
  numbering: Numbering | undefined,
): number {
  const { first, length } = stretch;
  const whole = completion(transcript, stretch);
  const { legal, largest } = play(transcript.moves, stretch, { disks: MAX_DISKS, start });
  const sizes = claims.filter((claim) => claim.role === 'size');
  if (numbering?.disks) return numbering.disks;
  if (whole && sizes.some((claim) => asDisks(claim) === whole.disks)) return whole.disks;

  const hasCount = claims.some((claim) => isCount(claim) && isNear(claim, length));
  const mayBeCount = (claim: Claim) => claim.lead && !hasCount && isNear(claim, length);
  const counted = claims
    .filter((claim) => isCount(claim) || (claim.role === 'size' && claim.lead))
    .map(({ text }) => disksTaking(parseWholeNumber(text)))
    .find(Boolean);
  const size = sizes
    .filter((claim) => !mayBeCount(claim))
    .map(asDisks)
    .find(Boolean);
  if (size && (size < 2 * largest + 4 || !counted)) return size;

  if (whole) {
    // Half a solution leaves a lower tower on the middle peg. One on the last peg is miscounted.
    const isMiscounted = whole.goal !== 1 && disksTaking(length) === whole.disks;
    const isLower = counted && counted > whole.disks && disksTaking(length) !== counted;
    return isLower && !isMiscounted ? counted : whole.disks;
  }
  const byLength = disksTaking(length);
  if (legal < length && byLength && byLength >= largest) return byLength;
  if (counted && counted >= largest) return counted;
  const label = transcript.labels[first] ?? 0;
  if (legal === length) return Math.max(largest, length === 1 && label <= MAX_DISKS ? label : 0);
  return Math.max(1, Math.round(Math.log2(length + 1)));
}

/** Where the tower ends, or else where its first move shows that it was heading. */
function findGoal(transcript: Transcript, stretch: Stretch, start: number, disks: number): number {
  const whole = completion(transcript, stretch);
  if (whole?.disks === disks && whole.start === start) return whole.goal;
  const ends = [stretch.first, stretch.first + stretch.length - 1];
  const [firstTo = start, lastTo] = ends.map((move) => transcript.moves.to[move]);
  const usual = start === 2 ? 0 : 2;
  if (firstTo === start || firstTo === NO_PEG || lastTo === usual) return usual;
  return disks % 2 === 1 ? firstTo : thirdPeg(start, firstTo);
}

export function findTask(
  transcript: Transcript,
  stretch: Stretch,
  claims: readonly Claim[],
  numbering: Numbering | undefined,
  given: CheckOptions,
): TowerGoal {
  const stated = transcript.task;
  const isValid =
    stated && stated.start !== stated.goal && Math.max(stated.start, stated.goal) < NO_PEG;
  const task = isValid ? stated : undefined;
  const found = task?.start ?? findStart(transcript, stretch);
  const start = given.start ?? (found === given.goal ? (found + 1) % 3 : found);
  const disks = given.disks ?? findDisks(transcript, stretch, start, claims, numbering);
  const goal = [given.goal, task?.goal].find((peg) => peg !== undefined && peg !== start);
  return { disks, start, goal: goal ?? findGoal(transcript, stretch, start, disks) };
}
