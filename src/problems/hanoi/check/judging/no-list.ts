// A text in which no move was found: a count alone, moves that cannot be read, or no answer.
import { MAX_LISTED_DISKS } from '../../judge.ts';
import { MAX_DISKS } from '../../puzzle.ts';
import { parseWholeNumber } from '../../../../i18n/numbers.ts';
import { createMoveList } from '../reading/transcript.ts';
import type { CheckOptions, Report, Tower } from '../report.ts';
import { LINE_BREAK } from '../text/characters.ts';
import { directionOf, PROMPT } from '../text/lexicon.ts';
import { wordsOf } from '../text/tokens.ts';
import { wrongCount } from './count-verdict.ts';
import { disksTaking, fewestMoves, roughValue } from './counts.ts';
import { asDisks, claimsIn, isCount, remarksIn, type Claim, type Remark } from './remarks.ts';
import { summarise, withDoubt } from './summary.ts';

/** Pegs that no space divides: `13`, or `1 31 23 2` from a forgotten line break. */
const RUN_TOGETHER = /^(?:[0-3]{2}\s*\n){3}|^\d+( [0-3]{2}){3}|^[1-3]{14,}\s*$/m;

/** A count with no moves, as a judge wants for a tall tower. Any other number is no answer at all. */
function judgeCount(claims: readonly Claim[], options: CheckOptions): Tower | undefined {
  const counts = claims.filter(isCount);
  const last = counts.at(-1) ?? claims.at(-1);
  if (!last || last.role === 'unknown' || counts.length > 2) return undefined;
  const value = parseWholeNumber(last.text);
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

/** "From … to …", as a move is worded whose pegs have names that one or two lines do not reveal. */
function namesRoute({ text }: Remark): boolean {
  const directions = wordsOf(text).map(directionOf);
  return directions.includes('backwards') && directions.includes('onwards') && !PROMPT.test(text);
}

/** A count alone is an answer, unless lines that could not be read may be its moves. */
export function judgeWithoutMoves(text: string, options: CheckOptions): Report {
  const moves = createMoveList(0);
  const none = { ...summarise([]), moves };
  const joined = RUN_TOGETHER.exec(text.slice(0, 2000));
  if (joined) {
    return withDoubt(none, 'noPattern', text.slice(0, joined.index).split(LINE_BREAK).length);
  }

  const remarks = remarksIn(text, 1);
  const tower = judgeCount(options.ignoreCount ? [] : remarks.flatMap(claimsIn), options);
  if (!tower) return none;
  const route = remarks.find((remark) => remark.line !== tower.count?.line && namesRoute(remark));
  if (route && tower.disks <= MAX_LISTED_DISKS) return withDoubt(none, 'noPattern', route.line);
  const unread = remarks.filter(
    (remark) =>
      /[\p{L}\d]/u.test(remark.text) && claimsIn(remark).every(({ role }) => role === 'unknown'),
  );
  const isLow = !tower.fault && tower.disks <= MAX_LISTED_DISKS;
  if (unread.length > (isLow ? 1 : 4)) return withDoubt(none, 'noPattern', unread[0]?.line ?? 1);
  // A low tower's moves should follow its count. Anything else there is most likely a crash.
  if (isLow && unread.some(({ line }) => line > (tower.count?.line ?? 0))) return none;
  return { ...summarise([tower]), moves };
}
