// Build time only: any problem's view, with its words checked.
import { messages, messagesIn } from '../../i18n/catalog.ts';
import type { Language } from '../../i18n/languages.ts';
import { createView } from '../../problems/hanoi/view.ts';
import { DEFAULT_PROBLEM } from '../../problems/problem.ts';
import { loadView, OTHER_PROBLEMS } from '../../problems/registry.ts';
import type { ProblemView } from '../../views/problem-view.ts';

export const PROBLEM_NAMES = [DEFAULT_PROBLEM, ...OTHER_PROBLEMS];

export const defaultViewIn = (language: Language): ProblemView =>
  createView(messages(DEFAULT_PROBLEM, language), messages('player', language).board);

export async function viewOf(name: string, language: Language): Promise<ProblemView> {
  if (name === DEFAULT_PROBLEM) return defaultViewIn(language);
  messagesIn(`problems/${name}`, language);
  return loadView(name, language);
}

/** Every problem, in the order of the explorer's list. */
export async function allViews(language: Language): Promise<ProblemView[]> {
  const views = await Promise.all(PROBLEM_NAMES.map((name) => viewOf(name, language)));
  return views.sort((a, b) => a.problem.order - b.problem.order);
}
