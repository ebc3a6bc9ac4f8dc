import type { Command } from '../../player/commands.ts';
import type { Binding } from '../base/keys.ts';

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
