import type { Catalog } from '../../i18n/catalog.ts';
import { pageMessages, requireElement } from '../base/dom.ts';
import { element } from '../base/markup.ts';

type Kind = keyof Catalog['exercise']['titles'];

/** A copy of a `<Hint>`, `<Answer>` or `<Miss>` that the lesson wrote inside an exercise. */
export const written = (exercise: Element, selector: string): Node | undefined =>
  exercise.querySelector<HTMLTemplateElement>(`template${selector}`)?.content.cloneNode(true);

export function showFeedback(exercise: Element, kind: Kind, content: Node | string = ''): void {
  const title = element('strong', '', pageMessages('exercise').titles[kind]);
  const feedback = requireElement(exercise, '.feedback');
  feedback.dataset.kind = kind;
  feedback.replaceChildren(title, element('div', '', content));
}

export function clearFeedback(exercise: Element): void {
  requireElement(exercise, '.feedback').replaceChildren();
}
