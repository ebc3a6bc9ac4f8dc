import { parseArithmetic } from '../../i18n/arithmetic.ts';
import { fill } from '../../i18n/message.ts';
import { parseInRange } from '../../i18n/numbers.ts';
import { isCommand } from '../../player/commands.ts';
import { seekEffect, seekNear, seekNode } from '../../player/cursor.ts';
import { stepOfNotch } from '../../player/scrubber.ts';
import { closest } from '../base/dom.ts';
import { wasClicked } from '../base/focus.ts';
import { listenForKeys } from '../base/keyboard.ts';
import { boundAction } from '../base/keys.ts';
import { listenToNumberField } from '../base/number-field.ts';
import { showRefusal } from '../base/refusal.ts';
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

function listenToFields(player: Playback): void {
  const scrubber = player.querySelector<HTMLInputElement>('.scrubber');
  scrubber?.addEventListener('input', () => {
    const step = stepOfNotch(BigInt(scrubber.value), player.cursor.run.trace.steps);
    player.go(seekNear(player.cursor, step), { animate: false });
  });

  const speed = player.querySelector<HTMLSelectElement>('select.speed');
  speed?.addEventListener('change', () => (player.clock.speed = Number(speed.value)));

  const field = player.querySelector<HTMLInputElement>('.move-field');
  if (!field) return;
  listenToNumberField(field, () => {
    const { value } = field;
    const max = player.cursor.run.trace.effects;
    const number = parseInRange(value, 0, max, parseArithmetic);
    if (number !== undefined) player.go(seekEffect(player.cursor, number), { animate: false });
    else showRefusal(field, fill(player.scene.words.effects.bad, { value, max }));
  });
  field.addEventListener('focus', () => {
    player.pause();
  });
  player.addEventListener('figurechange', () => {
    if (!field.ariaInvalid && field.value === String(player.scene.snapshot.effectsMade)) return;
    field.value = String(player.scene.snapshot.effectsMade);
    showRefusal(field);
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

/** Turns clicks, keys and fields into commands. */
export function listenForInput(player: Playback): void {
  listenForClicks(player);
  listenForPointing(player);
  listenToFields(player);
  listenToKeys(player);

  const size = player.querySelector<Stepper>('hanoi-stepper');
  if (!size) return;
  size.addEventListener('stepperchange', () => player.changeParams({ n: String(size.value) }));
  player.addEventListener('figurechange', () => {
    const { problem, input } = player.setup;
    size.value = Number(problem.params.write(input).n);
  });
}
