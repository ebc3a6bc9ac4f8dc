import type { Binding } from '../widgets/base/keys.ts';
import { PROJECTOR_BINDINGS, type ProjectorAction } from './projector.ts';
import type { SheetName } from './tools.ts';

export type StageAction =
  ProjectorAction | 'forward' | 'back' | 'first' | 'last' | 'speaker' | SheetName;

export const BINDINGS: readonly Binding<StageAction>[] = [
  { code: 'PageDown', cap: 'PgDn', action: 'forward' },
  { code: 'ArrowRight', cap: '→', action: 'forward' },
  { code: 'ArrowDown', cap: '↓', action: 'forward' },
  { code: 'Space', cap: 'Space', action: 'forward' },
  { code: 'PageUp', cap: 'PgUp', action: 'back' },
  { code: 'ArrowLeft', cap: '←', action: 'back' },
  { code: 'ArrowUp', cap: '↑', action: 'back' },
  { code: 'Space', shift: true, cap: 'Shift Space', action: 'back' },
  { code: 'Home', cap: 'Home', action: 'first' },
  { code: 'End', cap: 'End', action: 'last' },
  { code: 'KeyO', cap: 'O', action: 'overview' },
  { code: 'KeyS', cap: 'S', action: 'speaker' },
  ...PROJECTOR_BINDINGS,
  { code: 'KeyP', cap: 'P', action: 'print' },
  { code: 'Slash', shift: true, cap: '?', action: 'help' },
];
