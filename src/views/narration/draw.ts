import { paintBadge } from '../badge.ts';
import { child, join } from '../join.ts';
import type { Narration } from './narrate.ts';

export function drawNarration(element: Element, narration: Narration): void {
  const { title, sentence, number, tone } = narration;
  const mark = { key: 'narration', title, sentence, number, tone };
  join(element, 'p.sentence', [mark], (paragraph) => {
    paintBadge(paragraph.attr('data-tone', tone ?? null));
    child(paragraph, 'strong.title').text(title);
    child(paragraph, 'span.reason').text(` ${sentence}`);
  });
}
