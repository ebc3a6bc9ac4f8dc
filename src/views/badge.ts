import { child, type Marks } from './join.ts';

interface Badge {
  readonly number?: number;
  readonly tone?: string;
}

/** Fills a slot in running text with a step's coloured number, or empties it. */
export function paintBadge<Datum extends Badge>(parents: Marks<Datum>): void {
  child(parents, 'span.part-badge')
    .attr('data-tone', ({ tone }) => tone ?? null)
    .text(({ number }) => number ?? '');
}
