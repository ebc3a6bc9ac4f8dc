import { isCommand } from '../../player/commands.ts';
import { seekNode } from '../../player/cursor.ts';
import { closest } from '../base/dom.ts';
import { wasClicked } from '../base/focus.ts';
import { listenForKeys } from '../base/keyboard.ts';
import { boundAction } from '../base/keys.ts';
import '../base/stepper.ts';
import type { Stepper } from '../base/stepper.ts';
import { BINDINGS } from './keys.ts';
import type { Playback } from './playback.ts';

function listenForClicks(player: Playback): void {
  player.addEventListener('click', (event) => {
    const { command = '' } = closest(event, 'button')?.dataset ?? {};
    const node = player.nodeNamed(closest(event, '[data-go]')?.dataset.go);
    if (command === 'play' || command === 'help' || isCommand(command)) player.act(command);
    else if (node) player.go(seekNode(player.cursor, node));
  });

  // A press hands the keys to the player itself: Space then plays, and the arrows step.
  player.addEventListener('mousedown', (event) => {
    if (!closest(event, 'button, [data-room=timeline]')) return;
    event.preventDefault();
    player.focus({ preventScroll: true, focusVisible: false });
  });
}

function listenForPointing(player: Playback): void {
  // Not `pointerover`: that also fires when the drawing moves under a resting pointer.
  player.addEventListener('pointermove', (event) => {
    if (event.pointerType === 'touch' || event.buttons) return;
    player.point(player.callNamed(closest(event, '[data-call]')?.dataset.call));
  });
  player.addEventListener('pointerleave', () => {
    player.point();
  });
}

/** A player that fills its page hears every key. */
function listenToKeys(player: Playback): void {
  listenForKeys(player.dataset.layout === 'page' ? document : player, (event) => {
    const action = boundAction(BINDINGS, event);
    if (!action) return false;
    // Firefox would still hand the key to a clicked list.
    if (wasClicked(event.target)) player.focus({ preventScroll: true, focusVisible: false });
    if (action !== 'play' || !event.repeat) player.act(action);
    return true;
  });
}

/** Turns clicks and keys into commands. */
export function listenForInput(player: Playback): void {
  listenForClicks(player);
  listenForPointing(player);
  listenToKeys(player);

  const size = player.querySelector<Stepper>('hanoi-stepper');
  if (!size) return;
  size.addEventListener('stepperchange', () => player.changeParams({ n: String(size.value) }));
  player.addEventListener('figurechange', () => {
    const { problem, input } = player.setup;
    size.value = Number(problem.params.write(input).n);
  });
}
