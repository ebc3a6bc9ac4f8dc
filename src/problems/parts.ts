import type { Anchor } from '../trace/events.ts';

/** The colour of a numbered step. */
export type Tone = 'first' | 'middle' | 'last';

/** One of the numbered steps ①②③ of a function. */
export interface Part {
  readonly number: number;
  readonly tone: Tone;
}

/** The step that a line is, if it is among `parts`. Each `prefix.` is numbered by itself. */
export function partOf(parts: readonly Anchor[], anchor: Anchor): Part | undefined {
  const prefixOf = (name: Anchor) => name.slice(0, name.indexOf('.') + 1);
  const group = parts.filter((part) => prefixOf(part) === prefixOf(anchor));
  const number = group.indexOf(anchor) + 1;
  if (number === 0) return undefined;
  return { number, tone: number === 1 ? 'first' : number === group.length ? 'last' : 'middle' };
}
