import { fill } from '../../i18n/message.ts';
import { formatCompact } from '../../i18n/numbers.ts';
import { isAvailable, isCommand, openLevels } from '../../player/commands.ts';
import { notchCount, notchOfStep } from '../../player/scrubber.ts';
import { flag, setAttribute, setText } from '../../views/join.ts';
import type { PlayerMessages, Scene } from '../../views/scene.ts';

const LONG_RUN = 999_999n;

/** Brings a player's buttons, readouts and fields up to date, whichever of them it has. */
export function drawControls(root: Element, scene: Scene, messages: PlayerMessages): void {
  const { steps, moves, root: first } = scene.run.trace;
  const { step, movesMade } = scene.snapshot;
  const values = {
    step: formatCompact(step),
    steps: formatCompact(steps),
    move: formatCompact(movesMade),
    moves: formatCompact(moves),
    open: openLevels(scene),
    all: first.outline.height,
  };
  const readouts = new Map(Object.entries({ ...messages.transport, levels: messages.tree.levels }));

  for (const button of root.querySelectorAll('button[data-command]')) {
    const command = button.getAttribute('data-command') ?? '';
    if (!isCommand(command)) continue;
    setAttribute(button, 'aria-disabled', isAvailable(command, scene) ? null : 'true');
  }
  for (const readout of root.querySelectorAll('span[data-readout]')) {
    const message = readouts.get(readout.getAttribute('data-readout') ?? '') ?? '';
    setText(readout, fill(message, values));
    // As wide as it will ever get, so that its neighbours hold still.
    const widest = { ...values, step: values.steps, move: values.moves, open: values.all };
    setAttribute(readout, 'data-widest', fill(message, widest));
  }

  const scrubber = root.querySelector<HTMLInputElement>('input.scrubber');
  if (scrubber) {
    setAttribute(scrubber, 'max', String(notchCount(steps)));
    setAttribute(scrubber, 'aria-valuetext', fill(messages.transport.position, values));
    scrubber.value = String(notchOfStep(step, steps));
  }
  const field = root.querySelector<HTMLInputElement>('input.move-field');
  if (field) {
    setAttribute(field, 'style', `--digits:${String(moves).length}`);
    setAttribute(field, 'data-long', flag(moves > LONG_RUN));
    // The default only: a redraw must not take away what the reader is typing.
    setAttribute(field, 'value', String(movesMade));
  }
}
