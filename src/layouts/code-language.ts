import { CODE_LANGUAGE } from '../course/code-language.ts';
import { Store } from '../course/store.ts';
import { closest } from '../widgets/base/dom.ts';

function pressEveryTab(language: string): void {
  const tabs = `.tabs [data-code=${language}][aria-pressed=false]`;
  for (const tab of document.querySelectorAll<HTMLElement>(tabs)) tab.click();
}

/** Makes a language chosen in one figure the language of all, in this lesson and the next. */
export function shareCodeLanguage(): void {
  const store = new Store(CODE_LANGUAGE);

  // By then every figure's script has run.
  addEventListener('DOMContentLoaded', () => {
    const language = store.read();
    if (language) pressEveryTab(language);
  });
  addEventListener('click', (event) => {
    const tab = closest(event, '.tabs [data-code]');
    const language = tab?.dataset.code;
    if (!event.isTrusted || !tab || !language || !CODE_LANGUAGE.isValid(language)) return;
    store.update(() => language);
    // The listings above may change height, and the tab must stay under the pointer.
    const { top } = tab.getBoundingClientRect();
    pressEveryTab(language);
    scrollBy(0, tab.getBoundingClientRect().top - top);
  });
}
