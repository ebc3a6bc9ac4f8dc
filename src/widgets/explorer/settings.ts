import { requireElement } from '../base/dom.ts';
import '../base/stepper.ts';
import type { Stepper } from '../base/stepper.ts';
import type { HanoiPlayer } from '../player/element.ts';
import { runKey } from '../../player/setup.ts';

/** Lets the settings change the problem's input. Each change starts the run again. */
export function connectSettings(settings: HTMLElement, player: HanoiPlayer): void {
  const size = requireElement<Stepper>(settings, 'hanoi-stepper');
  const controls = () => player.setup.problem.params.controls(player.setup.input);
  let shown = '';

  function show(): void {
    // Most changes are steps, which must not take away what the reader is typing.
    if (runKey(player.setup) === shown) return;
    shown = runKey(player.setup);
    const { params } = player.scene.view.words;
    for (const control of controls()) {
      const select = settings.querySelector<HTMLSelectElement>(`select[name=${control.name}]`);
      if (control.name === 'n') size.value = Number(control.value);
      if (!select || control.kind !== 'choice') continue;
      const names = params[control.name]?.choices;
      select.replaceChildren(...control.choices.map((one) => new Option(names?.[one] ?? one, one)));
      select.value = control.value;
    }
  }

  size.addEventListener('stepperchange', () => player.changeParams({ n: String(size.value) }));
  for (const select of settings.querySelectorAll('select')) {
    select.addEventListener('change', () => {
      const control = controls().find(({ name }) => name === select.name);
      player.changeParams(control?.sets?.(select.value) ?? { [select.name]: select.value });
    });
  }
  player.addEventListener('figurechange', show);
  show();
}
