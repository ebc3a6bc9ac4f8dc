// The programming language is one choice for the whole page, and no part of any figure's state.
import { CODE_LANGUAGES, type CodeLanguage } from '../../player/setup.ts';
import { QueryReader } from '../../problems/query.ts';
import { CODE_LANGUAGE } from '../../storage/code-language.ts';
import { Store } from '../../storage/store.ts';
import { closest } from './dom.ts';

const saved = new Store(CODE_LANGUAGE);
const followers: ((language: CodeLanguage) => void)[] = [];
const inAddress = () => new QueryReader(location.search).choice('code', CODE_LANGUAGES);
let chosen = inAddress() ?? saved.read() ?? undefined;

/** The address's `?code=`, or else the saved choice. With neither, each figure shows its own. */
export const chosenCodeLanguage = (): CodeLanguage | undefined => chosen;

/** Calls `show` at once if a language is chosen, and again whenever another is. */
export function followCodeLanguage(show: (language: CodeLanguage) => void): void {
  if (chosen) show(chosen);
  followers.push(show);
}

function choose(language: CodeLanguage): void {
  if (language === chosen) return;
  chosen = language;
  for (const show of followers) show(language);
}

/** Turns every listing to a language, and names it in the address. Only a tab's press saves it. */
export function setCodeLanguage(language: CodeLanguage): void {
  if (language !== inAddress()) {
    const address = new URL(location.href);
    address.searchParams.set('code', language);
    history.replaceState(history.state, '', address);
  }
  choose(language);
}

saved.subscribe((language) => {
  if (language && !inAddress()) choose(language);
});

addEventListener('click', (event) => {
  const tab = closest(event, '.tabs [data-code]');
  const language = CODE_LANGUAGES.find((known) => known === tab?.dataset.code);
  if (!tab || !language) return;
  saved.update(() => language);
  // The listings above may change height, and the tab must stay under the pointer.
  const { top } = tab.getBoundingClientRect();
  setCodeLanguage(language);
  scrollBy(0, tab.getBoundingClientRect().top - top);
});
