import { isPlainKey } from '../board/keys.ts';
import type { Command } from './state.ts';

/** The letter that gives each command. The help is written from this too. */
export const COMMAND_KEYS = [
  ['Z', 'undo'],
  ['Y', 'redo'],
  ['H', 'hint'],
  ['R', 'restart'],
] as const satisfies readonly (readonly [letter: string, command: Command])[];

/** Undo and redo also work as in an editor, with Control or Command held. */
export function commandOfKey(event: KeyboardEvent): Command | undefined {
  const command = COMMAND_KEYS.find(([letter]) => event.code === `Key${letter}`)?.[1];
  if (command === 'undo' && !event.altKey) return event.shiftKey ? 'redo' : 'undo';
  return isPlainKey(event) || (command === 'redo' && event.ctrlKey) ? command : undefined;
}
