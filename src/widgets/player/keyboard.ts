import { wasClicked } from '../base/focus.ts';
import { boundAction } from '../base/keys.ts';
import { BINDINGS } from './keys.ts';
import type { Playback } from './playback.ts';

/** Whether a control has its own use for a key. One that was merely clicked has none. */
function needsKey(control: Element, code: string): boolean {
  // The focus stays in a dialog for a frame after it has closed.
  if (control.closest('dialog[open], textarea, input:not([type=range], [type=checkbox])'))
    return true;
  if (wasClicked(control)) return false;
  return control.matches(code === 'Space' ? 'select, button, summary, [type=checkbox]' : 'select');
}

/** Turns keys into commands. A player that fills its page hears every key. */
export function listenForKeys(player: Playback): void {
  const keyboard: GlobalEventHandlers = player.dataset.layout === 'page' ? document : player;
  keyboard.addEventListener('keydown', (event) => {
    const { target, code, defaultPrevented, repeat } = event;
    const action = boundAction(BINDINGS, event);
    if (!action || defaultPrevented || (target instanceof Element && needsKey(target, code)))
      return;
    event.preventDefault();
    // Firefox would still hand the key to a clicked list or button.
    if (wasClicked(target)) player.focus({ preventScroll: true, focusVisible: false });
    if (action !== 'play' || !repeat) player.act(action);
  });
}
