import type { Catalog } from '../../i18n/catalog.ts';
import { pageMessages, part } from '../base/dom.ts';

type Kind = keyof Catalog['exercise']['titles'];

/** A copy of a `<Hint>`, `<Answer>` or `<Miss>` that the lesson wrote inside an exercise. */
export const written = (exercise: Element, selector: string): Node | undefined =>
  exercise.querySelector<HTMLTemplateElement>(`template${selector}`)?.content.cloneNode(true);

export function showFeedback(exercise: Element, kind: Kind, content: Node | string = ''): void {
  const title = document.createElement('strong');
  const body = document.createElement('div');
  title.textContent = pageMessages('exercise').titles[kind];
  body.append(content);
  const feedback = part(exercise, '.feedback');
  feedback.dataset.kind = kind;
  feedback.replaceChildren(title, body);
}

export function clearFeedback(exercise: Element): void {
  part(exercise, '.feedback').replaceChildren();
}
