import { parseArithmetic } from '../../i18n/arithmetic.ts';
import type { Catalog } from '../../i18n/catalog.ts';
import { fill } from '../../i18n/message.ts';
import { parseInRange } from '../../i18n/numbers.ts';
import { RESTART, runOf, VIEW_NAMES, type Setup } from '../../player/setup.ts';
import { usualRoute } from '../../problems/hanoi/puzzle.ts';
import { puzzles, type HanoiInput, type PuzzleName } from '../../problems/hanoi/puzzles.ts';
import { requireElement } from '../base/dom.ts';
import { showRefusal } from '../base/refusal.ts';
import '../base/stepper.ts';
import type { Stepper } from '../base/stepper.ts';

const lastStep = (setup: Setup) => runOf(setup).trace.steps;

/** Lets the form change a setup. Gives a function that shows the current one in the form. */
export function connectChoices(
  form: HTMLElement,
  text: Catalog['teach']['embed'],
  current: () => Setup<HanoiInput>,
  change: (change: Partial<Setup<HanoiInput>>) => void,
): () => void {
  const disks = requireElement<Stepper>(form, 'hanoi-stepper');
  const puzzle = requireElement<HTMLSelectElement>(form, '[name=puzzle]');
  const step = requireElement<HTMLInputElement>(form, '[name=step]');
  const views = [...form.querySelectorAll<HTMLInputElement>('[name=views]')];

  disks.addEventListener('stepperchange', () => {
    change({ ...RESTART, input: { ...current().input, n: disks.value } });
  });
  puzzle.addEventListener('change', () => {
    const name = puzzle.value as PuzzleName;
    change({
      ...RESTART,
      input: { ...current().input, puzzle: name, ...usualRoute(puzzles[name]) },
    });
  });
  step.addEventListener('change', () => {
    const max = lastStep(current());
    const wanted = parseInRange(step.value, 0, max, parseArithmetic);
    if (wanted === undefined) showRefusal(step, fill(text.badStep, { value: step.value, max }));
    else change({ step: wanted, shut: false, look: 0n });
  });
  for (const box of views) {
    box.addEventListener('change', () => {
      const chosen = VIEW_NAMES.filter((_, index) => views[index]?.checked);
      if (chosen.length > 0) change({ views: chosen });
      else {
        box.checked = true;
        showRefusal(box, text.oneView);
      }
    });
  }

  return () => {
    const setup = current();
    disks.value = setup.input.n;
    puzzle.value = setup.input.puzzle;
    step.value = String(setup.step);
    for (const box of views) box.checked = setup.views.some((view) => view === box.value);
    for (const field of [step, ...views]) showRefusal(field);
  };
}
