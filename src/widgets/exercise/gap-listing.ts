import { CALL_LINES } from '../../problems/hanoi/filling.ts';
import { requireElement } from '../base/dom.ts';

/** Moves the menus of both calls, with what is chosen in them, into the listing that is on show. */
export function placeGaps(tabs: Element): void {
  for (const line of CALL_LINES) {
    const brackets = requireElement(tabs, `[data-open] [data-anchor=${line}] code > span`);
    const gaps = requireElement(tabs, `[data-gaps=${line}]`);
    if (gaps.parentElement !== brackets) brackets.append(gaps);
  }
  // Python reserves the word.
  const from = tabs.getAttribute('data-language') === 'python' ? 'from_' : 'from';
  for (const option of tabs.querySelectorAll('option[value=from]')) option.textContent = from;
}
