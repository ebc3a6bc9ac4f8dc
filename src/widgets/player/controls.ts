import { fill } from '../../i18n/message.ts';
import { formatCompact } from '../../i18n/numbers.ts';
import { isAvailable, isCommand, openLevels } from '../../player/commands.ts';
import { notchCount, notchOfStep } from '../../player/scrubber.ts';
import { patch } from '../../views/patch.ts';
import type { PlayerMessages, Scene } from '../../views/scene.ts';

const LONG_RUN = 999_999n;

/** Gives a function that brings a player's buttons, readouts and fields up to date. */
export function controlsPainter(root: Element, messages: PlayerMessages): (scene: Scene) => void {
  const texts = new Map(Object.entries({ ...messages.transport, levels: messages.tree.levels }));
  const buttons = [...root.querySelectorAll('[data-command]')].flatMap((button) => {
    const command = button.getAttribute('data-command') ?? '';
    return isCommand(command) ? [{ button, command }] : [];
  });
  const readouts = Array.from(root.querySelectorAll('[data-readout]'), (readout) => {
    return { readout, message: texts.get(readout.getAttribute('data-readout') ?? '') ?? '' };
  });
  const scrubber = root.querySelector<HTMLInputElement>('.scrubber');
  const field = root.querySelector('.move-field');
  const transport = root.querySelector('.transport');

  return (scene) => {
    const { steps, moves, root: first } = scene.run.trace;
    const { step, movesMade } = scene.snapshot;
    const totals = {
      steps: formatCompact(steps),
      moves: formatCompact(moves),
      all: first.outline.height,
    };
    const values = {
      ...totals,
      step: formatCompact(step),
      move: formatCompact(movesMade),
      open: openLevels(scene),
    };
    // A readout is as wide as it will ever get, so that its neighbours hold still.
    const widest = { ...totals, step: totals.steps, move: totals.moves, open: totals.all };

    for (const { button, command } of buttons) {
      patch(button, { 'aria-disabled': !isAvailable(command, scene) && 'true' });
    }
    for (const { readout, message } of readouts) {
      patch(readout, { 'data-widest': fill(message, widest) }, fill(message, values));
    }
    if (scrubber) {
      const position = fill(messages.transport.position, values);
      patch(scrubber, { max: notchCount(steps), 'aria-valuetext': position });
      scrubber.value = String(notchOfStep(step, steps));
    }
    // The default value only: a redraw must not take away what the reader is typing.
    const long = moves > LONG_RUN;
    if (field) {
      // A phone's number pad has no keys for `2^99`.
      const inputmode = long ? 'text' : 'numeric';
      patch(field, { value: movesMade, inputmode, style: `--digits:${String(moves).length}` });
    }
    if (transport) patch(transport, { 'data-long': long });
  };
}
