import { listenForKeys } from '../widgets/base/keyboard.ts';
import { boundAction, type Binding } from '../widgets/base/keys.ts';

/** Lets a clicker, or the keys, drive a projected page whatever has the focus. */
export function listenToClicker<Action>(
  bindings: readonly Binding<Action>[],
  act: (action: Action) => void,
  signal?: AbortSignal,
): void {
  const use = (event: KeyboardEvent) => {
    const action = boundAction(bindings, event);
    if (action) act(action);
    return Boolean(action);
  };
  listenForKeys(window, use, { forClicker: true, signal });
}
