import { parseWholeNumber } from '../../i18n/numbers.ts';

// Only words that leave a number's value alone are listed: never `million`, `만`, `not` or `more`.
const ENGLISH = [
  // What is counted, and of which kind.
  '(move|dis[kc]|line|call|frame|step|time|way|bundle|level|year)s?',
  'legal|possible|smaller|recursive|open|stack|output|fewest|minimum|maximum|at (least|most|once)',
  // The sentence around it.
  "the|answer|result|number|no\\.|it(['’]s)?|there|is|are|takes|needs|of|in|all|total|exactly",
].join('|');

/** Korean joins its words, so these need no space between them. */
const KOREAN = [
  '원판|원반|디스크|이동|호출|프레임|스택|출력|단계|번호|횟수|정답|답',
  '번|째|개|가지|줄|행|회|장|층|년|수|제',
  '총|모두|전부|최소|최대|가능한|작은|열린|재귀',
  '은|는|이|가|의|일 ?때|부터|만에|입니다|이다|이에요|예요|요',
].join('|');

const WORD = `(?<![a-z])(?:${ENGLISH})(?![a-z])|${KOREAN}|[\\s:=#]`;
/** As in `disk #4`, `정답은 15` and `N = 32`. After the number, `n` would multiply it. */
const BEFORE = new RegExp(`^(?:${WORD}|[nk](?=\\s*(?:=|:|is|이|은|는|가)))*`, 'i');
/** As in `8th move`, `4번 원판` and `15번입니다.` */
const AFTER = new RegExp(`^(?:st|nd|rd|th)?(?:${WORD})*\\.?$`, 'i');

/** Reads one whole number, which may be named or stand in a short sentence, in either language. */
export function readTypedAnswer(text: string): bigint | undefined {
  const [, number = '', after = ''] =
    /^(.*\p{N})(.*)$/su.exec(text.normalize().replace(BEFORE, '')) ?? [];
  return AFTER.test(after.normalize('NFKC').trim()) ? parseWholeNumber(number) : undefined;
}
