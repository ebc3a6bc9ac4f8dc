import { boundAction, type Binding } from '../base/keys.ts';
import type { Command } from './state.ts';

export const COMMAND_KEYS: readonly Binding<Command>[] = [
  { code: 'KeyZ', cap: 'Z', action: 'undo' },
  { code: 'KeyY', cap: 'Y', action: 'redo' },
  { code: 'KeyH', cap: 'H', action: 'hint' },
  { code: 'KeyR', cap: 'R', action: 'restart' },
];

/** Undo and redo also work as in an editor, with Control or Command held. */
export function commandOfKey(event: KeyboardEvent): Command | undefined {
  const { code, altKey, ctrlKey, shiftKey } = event;
  if (code === 'KeyZ' && !altKey) return shiftKey ? 'redo' : 'undo';
  return code === 'KeyY' && ctrlKey ? 'redo' : boundAction(COMMAND_KEYS, event);
}
