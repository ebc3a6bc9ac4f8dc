import type { Command } from '../../player/commands.ts';

export type Action = Command | 'play' | 'help';

export interface Binding {
  /** A `KeyboardEvent.code`, which is the same in Hangul input mode. */
  readonly code: string;
  readonly shift?: boolean;
  /** What is printed on the keys. */
  readonly caps: readonly string[];
  readonly action: Action;
}

/** The player's keys. The help dialog is written from this list. */
export const BINDINGS: readonly Binding[] = [
  { code: 'ArrowRight', caps: ['→'], action: 'next' },
  { code: 'ArrowLeft', caps: ['←'], action: 'back' },
  { code: 'ArrowRight', shift: true, caps: ['Shift', '→'], action: 'next-move' },
  { code: 'ArrowLeft', shift: true, caps: ['Shift', '←'], action: 'previous-move' },
  { code: 'Home', caps: ['Home'], action: 'start' },
  { code: 'End', caps: ['End'], action: 'end' },
  { code: 'Space', caps: ['Space'], action: 'play' },
  { code: 'KeyO', caps: ['O'], action: 'over' },
  { code: 'KeyU', caps: ['U'], action: 'out' },
  { code: 'BracketLeft', caps: ['['], action: 'fold-level' },
  { code: 'BracketRight', caps: [']'], action: 'unfold-level' },
  { code: 'Slash', shift: true, caps: ['?'], action: 'help' },
];

/** The action that a key press asks for, unless the focused control has its own use for the key. */
export function actionFor(event: KeyboardEvent): Action | undefined {
  const { target, code, shiftKey } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (target instanceof Element) {
    if (target.closest('dialog, select, textarea, input:not(.scrubber)')) return undefined;
    if (code === 'Space' && target.closest('button, summary')) return undefined;
  }
  // Layouts put the question mark on different keys.
  if (event.key === '?') return 'help';
  return BINDINGS.find((key) => key.code === code && Boolean(key.shift) === shiftKey)?.action;
}
