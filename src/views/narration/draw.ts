import { child } from '../patch.ts';
import type { Narration } from './narrate.ts';

export function drawNarration(element: Element, { title, sentence, number, tone }: Narration) {
  const paragraph = child(element, 'p.sentence');
  child(paragraph, 'span.part-badge', { 'data-tone': tone }, number ?? '');
  child(paragraph, 'strong.title', { 'data-tone': tone }, title);
  child(paragraph, 'span.reason', {}, ` ${sentence}`);
}
