import { findViolation } from '../../rules.ts';
import type { Pegs } from '../../pegs.ts';
import { checkCount } from './count-verdict.ts';
import { findNumbering, NO_LABEL } from '../reading/labels.ts';
import { NO_PEG } from '../reading/pegs.ts';
import { onShortestWay, play, type Stretch } from './play.ts';
import type { Transcript } from '../reading/transcript.ts';
import { isCount, type Claim } from './remarks.ts';
import type { CheckOptions, Fault, FaultDetail, Tower, Verdict } from '../report.ts';
import { findTask } from './task.ts';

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

  const stated = claims.find(isCount);
  const kept = onShortestWay(moves, facts);
  if (legal < length) {
    const detail = whyIllegal(transcript, first + legal, pegs, named(first + legal));
    return tower(
      'illegal',
      { ...detail, ...at(legal), earlier: kept < legal ? at(kept) : undefined },
      stated,
    );
  }

  const stray = kept < length ? at(kept) : { line: at(length - 1).line };
  const peg = pegs.findIndex((disks) => disks.length === task.disks);
  if (peg !== task.goal) {
    const isElsewhere = peg >= 0 && peg !== task.start;
    const detail: FaultDetail = isElsewhere ? { kind: 'wrongPeg', peg } : { kind: 'stopsShort' };
    return tower('unfinished', { ...detail, ...stray }, stated);
  }
  const { count, fault } = checkCount(claims, {
    disks: task.disks,
    length,
    isGiven: options.disks !== undefined,
  });
  if (fault?.kind === 'count') return tower('wrong-count', fault, count);
  if (kept < length) return tower('solved', { kind: 'detour', ...stray }, count);
  return tower(fault ? 'ambiguous' : 'optimal', fault, count);
}
