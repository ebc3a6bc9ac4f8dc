import { pickLanguage } from '../../i18n/languages.ts';
import { createView } from '../../problems/hanoi/view.ts';
import { DEFAULT_PROBLEM } from '../../problems/problem.ts';
import { QueryReader } from '../../problems/query.ts';
import type { ProblemView } from '../../views/problem-view.ts';
import { pageMessages } from '../base/dom.ts';

/** It comes with the player, so that most pages wait for nothing. */
export const defaultView: ProblemView = createView(
  pageMessages(DEFAULT_PROBLEM),
  pageMessages('player').board,
);

const loaded = new Map([[DEFAULT_PROBLEM, defaultView]]);

/** The view of the problem that an address names, if that is at hand. */
export const viewAtHand = (search: string): ProblemView | undefined =>
  loaded.get(new QueryReader(search).text('problem', String) ?? DEFAULT_PROBLEM);

/** Loads the view of the problem that an address names. A wrong name gets the default one. */
export async function fetchView(search: string) {
  const { loadView, OTHER_PROBLEMS } = await import('../../problems/registry.ts');
  const query = new QueryReader(search);
  const name = query.choice('problem', [DEFAULT_PROBLEM, ...OTHER_PROBLEMS]) ?? DEFAULT_PROBLEM;
  const language = pickLanguage([document.documentElement.lang]);
  const view = loaded.get(name) ?? (await loadView(name, language));
  loaded.set(name, view);
  return { view, badParams: query.badParams };
}
