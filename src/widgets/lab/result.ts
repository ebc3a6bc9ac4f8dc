import { part } from '../base/dom.ts';
import { showVerdict } from '../check/verdict.ts';
import type { Account } from './account.ts';
import { paragraph } from './sentence.ts';

export interface Result {
  readonly before?: readonly Node[];
  readonly account?: Account;
  /** Goes with the account's sentences. */
  readonly evidence?: readonly Node[];
  readonly after?: readonly Node[];
}

/** Fills the panel beside the editor. With no result, it says what will appear there. */
export function showResult(root: Element, result?: Result): void {
  const { before = [], account, evidence = [], after = [] } = result ?? {};
  const sentences = account?.sentences.map((one) => paragraph(one)) ?? [];
  part(root, '.result .placeholder').hidden = result !== undefined;
  showVerdict(part(root, '.result .verdict'), account && { ...account, details: [] });
  part(root, '.result .before').replaceChildren(...before);
  part(root, '.result .reasons').replaceChildren(...sentences, ...evidence);
  part(root, '.result .after').replaceChildren(...after);
}
