import { MAX_LISTED_DISKS } from '../hanoi/judge.ts';
import { MAX_DISKS } from '../hanoi/puzzle.ts';
import { findViolation } from '../hanoi/rules.ts';
import type { Pegs } from '../trace/pegs.ts';
import { causeOf, disksTaking, exactValue, fewestMoves, roughValue } from './counts.ts';
import { findNumbering, NO_LABEL } from './labels.ts';
import { NO_PEG } from './pegs.ts';
import { onShortestWay, play, type Stretch } from './play.ts';
import type { Transcript } from './read.ts';
import { asDisks, isNear, type Claim } from './remarks.ts';
import type { CheckOptions, Fault, FaultDetail, Tower, Verdict } from './report.ts';
import { findTask } from './task.ts';

function wrongCount({ text, line }: Claim, disks: number, expected: bigint): Fault {
  return { kind: 'count', printed: text, expected, cause: causeOf(text, disks, expected), line };
}

/** Finds the count of a finished tower among the numbers around it, and what is wrong with it. */
function checkCount(claims: readonly Claim[], disks: number, length: number) {
  const isRight = ({ text }: Claim) =>
    [BigInt(length), fewestMoves(disks)].some((count) => exactValue(text) === count);
  const right = claims.filter(isRight).find((claim) => length > 1 || claim.role !== 'size');
  const others = claims.filter((claim) => !isRight(claim));
  const isSize = (claim: Claim) => asDisks(claim) === disks;
  const wrong = others.find(
    (claim) =>
      (claim.role === 'count' && !(right && isSize(claim))) ||
      (claim.role === 'bare' && !isSize(claim) && !(right && claim.line < right.line)) ||
      (claim.role === 'size' && !right && !isSize(claim)),
  );
  if (wrong) return { count: wrong, fault: wrongCount(wrong, disks, BigInt(length)) };
  // The number of disks alone on a line may be the input, echoed, or a count gone wrong.
  const stray = others.find((claim) =>
    isSize(claim) ? claim.role === 'bare' : isNear(claim, length),
  );
  if (right || !stray) return { count: right };
  return { fault: { kind: 'doubt', cause: 'strayNumber', line: stray.line } as const };
}

function whyIllegal(transcript: Transcript, move: number, pegs: Pegs, named?: number): FaultDetail {
  const { moves, table, rows, selection, labels } = transcript;
  const [from = 0, to = 0, row] = [moves.from[move], moves.to[move], rows.at(move)];
  const fields = selection.fields[table.kind.at(row)];
  if (fields && (from === NO_PEG || to === NO_PEG)) {
    return {
      kind: 'unknownPeg',
      value: table.printed(row, from === NO_PEG ? fields.from : fields.to),
    };
  }
  const attempt = { disk: named ?? pegs[from]?.at(-1) ?? 0, from, to };
  const violation = findViolation(pegs, attempt);
  const exists = named === undefined || pegs.flat().includes(named);
  if (violation && exists) return { kind: 'illegal', attempt, violation };
  return { kind: 'unknownDisk', value: String(labels[move]) };
}

export function judgeTower(
  transcript: Transcript,
  stretch: Stretch,
  claims: readonly Claim[],
  options: CheckOptions,
): Tower {
  const { moves, labels } = transcript;
  const { first, length } = stretch;
  const numbering = findNumbering(labels.subarray(first, first + length));
  const task = findTask(transcript, stretch, claims, numbering, options);
  const named = (move: number) => {
    const label = labels[move] ?? NO_LABEL;
    return numbering && label !== NO_LABEL
      ? (label - numbering.smallest) / numbering.step + 1
      : undefined;
  };
  const { pegs, legal } = play(moves, stretch, task, named);
  const facts = { ...stretch, ...task, legal, smallest: numbering?.smallest };
  const at = (made: number) => ({ move: made + 1, line: moves.line[first + made] });
  const tower = (verdict: Verdict, fault?: Fault, count?: Claim): Tower => ({
    ...facts,
    verdict,
    fault,
    count: count && { text: count.text, line: count.line },
  });

  const stated = claims.find(({ role }) => role === 'count' || role === 'bare');
  if (legal < length) {
    const detail = whyIllegal(transcript, first + legal, pegs, named(first + legal));
    return tower('illegal', { ...detail, ...at(legal) }, stated);
  }
  const kept = onShortestWay(moves, facts);
  const stray = kept < length ? at(kept) : { line: at(length - 1).line };
  const peg = pegs.findIndex((disks) => disks.length === task.disks);
  if (peg !== task.goal) {
    const isElsewhere = peg >= 0 && peg !== task.start;
    const detail: FaultDetail = isElsewhere ? { kind: 'wrongPeg', peg } : { kind: 'stopsShort' };
    return tower('unfinished', { ...detail, ...stray }, stated);
  }
  const { count, fault } = checkCount(claims, task.disks, length);
  if (fault?.kind === 'count') return tower('wrong-count', fault, count);
  if (kept < length) return tower('solved', { kind: 'detour', ...stray }, count);
  return tower(fault ? 'ambiguous' : 'optimal', fault, count);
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
