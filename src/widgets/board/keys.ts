import { pegName, type Peg } from '../../problems/hanoi/pegs.ts';
import { PEGS } from '../../problems/hanoi/positions.ts';
import type { Binding } from '../base/keys.ts';

/** The keys that help lists. A peg has others too: see `pegOfKey`. */
export const BOARD_KEYS: readonly Binding<'pegs' | 'putBack'>[] = [
  ...PEGS.map((peg) => ({ code: `Digit${peg + 1}`, cap: `${peg + 1}`, action: 'pegs' as const })),
  { code: 'Escape', cap: 'Esc', action: 'putBack' },
];

/** A peg answers to its number and its letter, by the key's place so that Hangul input works. */
export const pegOfKey = (code: string): Peg | undefined =>
  PEGS.find((peg) => [`Digit${peg + 1}`, `Numpad${peg + 1}`, `Key${pegName(peg)}`].includes(code));

export const isPlainKey = ({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  !altKey && !ctrlKey && !metaKey;
