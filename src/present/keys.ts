import { closest } from '../widgets/base/dom.ts';
import { boundAction, type Binding } from '../widgets/base/keys.ts';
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

const TEXT_FIELD = 'textarea, input:not([type=range], [type=radio], [type=checkbox])';
const USES_ARROWS = 'input, select, [role=tree], [tabindex="0"]:not(hanoi-player)';

/**
 * Hears keys before any control does, so that a clicker works whatever has focus. A text field
 * keeps the keys for typing, and a control that was reached with Tab keeps ↑ and ↓. A sheet's
 * form keeps Space.
 */
export function listenForKeys<Action>(
  bindings: readonly Binding<Action>[],
  act: (action: Action) => void,
  signal?: AbortSignal,
): void {
  let tabbed = false;
  function isForControl(event: KeyboardEvent): boolean {
    const { code } = event;
    if (/^Arrow(Up|Down)/.test(code)) return tabbed && Boolean(closest(event, USES_ARROWS));
    if (code === 'Space' && closest(event, 'dialog form')) return true;
    return Boolean(closest(event, TEXT_FIELD)) && !/^(Page|F5)/.test(code);
  }
  const hear = (event: KeyboardEvent) => {
    if (event.code === 'Tab') tabbed = true;
    const action = boundAction(bindings, event);
    if (!action || isForControl(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'keydown') act(action);
  };
  addEventListener('pointerdown', () => (tabbed = false), { capture: true, signal });
  addEventListener('keydown', hear, { capture: true, signal });
  // Firefox presses a focused button when Space comes up.
  addEventListener('keyup', hear, { capture: true, signal });
}
