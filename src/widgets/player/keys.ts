import type { Command } from '../../player/commands.ts';
import { boundAction, type Binding } from '../base/keys.ts';

export type Action = Command | 'play' | 'help';

/** The player's keys. */
export const BINDINGS: readonly Binding<Action>[] = [
  { code: 'ArrowRight', cap: '→', action: 'next' },
  { code: 'ArrowLeft', cap: '←', action: 'back' },
  { code: 'ArrowRight', shift: true, cap: 'Shift →', action: 'next-move' },
  { code: 'ArrowLeft', shift: true, cap: 'Shift ←', action: 'previous-move' },
  { code: 'Home', cap: 'Home', action: 'start' },
  { code: 'End', cap: 'End', action: 'end' },
  { code: 'Space', cap: 'Space', action: 'play' },
  { code: 'KeyO', cap: 'O', action: 'over' },
  { code: 'KeyU', cap: 'U', action: 'out' },
  { code: 'BracketLeft', cap: '[', action: 'fold-level' },
  { code: 'BracketRight', cap: ']', action: 'unfold-level' },
  { code: 'Slash', shift: true, cap: '?', action: 'help' },
];

/** The action that a key press asks for, unless the focused control has its own use for the key. */
export function actionFor(event: KeyboardEvent): Action | undefined {
  const { target, code } = event;
  if (event.defaultPrevented) return undefined;
  if (target instanceof Element) {
    // The focus stays in a dialog for a frame after it has closed.
    if (target.closest('dialog[open], select, textarea, input:not(.scrubber)')) return undefined;
    if (code === 'Space' && target.closest('button, summary')) return undefined;
  }
  return boundAction(BINDINGS, event);
}
