import { closest } from '../widgets/base/dom.ts';
import { boundAction, type Binding } from '../widgets/base/keys.ts';
import { PROJECTOR_BINDINGS, type ProjectorAction } from './projector.ts';

export type StageAction =
  ProjectorAction | 'forward' | 'back' | 'first' | 'last' | 'overview' | 'speaker' | 'help';

export const BINDINGS: readonly Binding<StageAction>[] = [
  { code: 'PageDown', cap: 'PgDn', action: 'forward' },
  { code: 'ArrowRight', cap: '→', action: 'forward' },
  { code: 'Space', cap: 'Space', action: 'forward' },
  { code: 'PageUp', cap: 'PgUp', action: 'back' },
  { code: 'ArrowLeft', cap: '←', action: 'back' },
  { code: 'Space', shift: true, cap: 'Shift Space', action: 'back' },
  { code: 'Home', cap: 'Home', action: 'first' },
  { code: 'End', cap: 'End', action: 'last' },
  { code: 'KeyO', cap: 'O', action: 'overview' },
  { code: 'KeyS', cap: 'S', action: 'speaker' },
  ...PROJECTOR_BINDINGS,
  { code: 'Slash', shift: true, cap: '?', action: 'help' },
];

const TEXT_FIELD = 'textarea, input:not([type=range], [type=radio], [type=checkbox])';

/**
 * Hears keys before any control does, so that a clicker works whatever has focus. Only a text field
 * keeps the keys that are needed for typing.
 */
export function listenForKeys<Action>(
  bindings: readonly Binding<Action>[],
  act: (action: Action) => void,
  signal?: AbortSignal,
): void {
  const hear = (event: KeyboardEvent) => {
    const action = boundAction(bindings, event);
    const typing = closest(event, TEXT_FIELD) && !/^(Page|F5)/.test(event.code);
    if (!action || typing) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'keydown') act(action);
  };
  addEventListener('keydown', hear, { capture: true, signal });
  // Firefox presses a focused button when Space comes up.
  addEventListener('keyup', hear, { capture: true, signal });
}
