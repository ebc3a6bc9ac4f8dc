import { MAX_LISTED_DISKS } from '../hanoi/judge.ts';
import { MAX_DISKS } from '../hanoi/puzzle.ts';
import { causeOf, disksTaking, exactValue, fewestMoves, roughValue } from './counts.ts';
import { asDisks, isNear, type Claim } from './remarks.ts';
import type { CheckOptions, Fault, Tower } from './report.ts';

function wrongCount({ text, line }: Claim, disks: number, expected: bigint): Fault {
  return { kind: 'count', printed: text, expected, cause: causeOf(text, disks, expected), line };
}

/** Finds the count of a finished tower among the numbers around it, and what is wrong with it. */
export function checkCount(claims: readonly Claim[], disks: number, length: number) {
  const isRight = ({ text }: Claim) =>
    [BigInt(length), fewestMoves(disks)].some((count) => exactValue(text) === count);
  const right = claims.filter(isRight).find((claim) => length > 1 || claim.role !== 'size');
  const others = claims.filter((claim) => !isRight(claim));
  const isSize = (claim: Claim) => asDisks(claim) === disks;
  // Such as the number of test cases, typed before the number of disks.
  const isInput = ({ line }: Claim) =>
    others.some((size) => isSize(size) && size.line === line + 1);
  const wrong = others.find(
    (claim) =>
      (claim.role === 'count' && !(right && isSize(claim))) ||
      (claim.role === 'bare' && !isSize(claim) && !isInput(claim)) ||
      (claim.role === 'size' && !right && !others.some(isSize)),
  );
  if (wrong) return { count: wrong, fault: wrongCount(wrong, disks, BigInt(length)) };
  // The number of disks alone on a line may be the input, echoed, or a count gone wrong.
  const stray = others.find((claim) =>
    isSize(claim) ? claim.role === 'bare' : isNear(claim, length),
  );
  if (right || !stray) return { count: right };
  return { fault: { kind: 'doubt', cause: 'strayNumber', line: stray.line } as const };
}

/** A count with no moves, as a judge wants for a tall tower. Any other number is no answer at all. */
export function judgeCount(claims: readonly Claim[], options: CheckOptions): Tower | undefined {
  const counts = claims.filter(({ role }) => role === 'count' || role === 'bare');
  const last = counts.at(-1) ?? claims.at(-1);
  if (!last || last.role === 'unknown' || counts.length > 2) return undefined;
  const value = exactValue(last.text);
  if (last.role === 'size' && (asDisks(last) ?? !/\d{3}|e/i.test(last.text))) return undefined;

  const given = claims.filter((claim) => claim !== last && claim.role !== 'unknown');
  const power = Math.log2(roughValue(last.text));
  const rough = Math.round(power);
  const isPower = Math.abs(power - rough) < 1e-4 && rough >= MAX_LISTED_DISKS && rough <= MAX_DISKS;
  const echoed = given.map(asDisks).find(Boolean);
  if (given.length > 0 && !echoed) return undefined;
  const disks = options.disks ?? echoed ?? disksTaking(value) ?? (isPower ? rough : undefined);
  if (disks === undefined) return undefined;

  const expected = fewestMoves(disks);
  const fault = value === expected ? undefined : wrongCount(last, disks, expected);
  const count = { text: last.text, line: last.line };
  const verdict = fault ? 'wrong-count' : 'optimal';
  return { verdict, disks, start: 0, goal: 2, first: 0, length: 0, legal: 0, count, fault };
}
