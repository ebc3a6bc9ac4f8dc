import { digitSteps, stepAtPower, type DigitStep } from '../../course/digits.ts';
import { drawDigits } from '../../views/pictures/digits/draw.ts';
import { closest, pageMessages, requireElement } from '../base/dom.ts';
import { Figure } from '../base/figure.ts';
import '../base/stepper.ts';
import type { Stepper } from '../base/stepper.ts';

interface DoublingState {
  readonly n: number;
  readonly step: number;
}

/** Where each button leads from a step. */
function destinations(steps: readonly DigitStep[], step: number): Record<string, number> {
  const end = steps.length - 1;
  return { start: 0, back: Math.max(0, step - 1), next: Math.min(end, step + 1), end };
}

class DigitDoubling extends Figure<DoublingState> {
  readonly #text = pageMessages('numbers').digits;
  readonly #stepper = requireElement<Stepper>(this, 'hanoi-stepper');
  readonly #resting = { n: Number(this.dataset.n), step: Number(this.dataset.step) };
  #state = this.#resting;
  #steps = digitSteps(this.#resting.n);

  constructor() {
    super();
    this.addEventListener('click', (event) => {
      const name = closest(event, '[data-go]')?.dataset.go ?? '';
      const step = destinations(this.#steps, this.#state.step)[name];
      if (step !== undefined) this.state = { ...this.#state, step };
    });
    // A new tower opens at its last doubling, as the earlier ones are those of smaller towers.
    this.addEventListener('stepperchange', () => {
      const n = this.#stepper.value;
      this.state = { n, step: stepAtPower(digitSteps(n), n - 1) };
    });
  }

  get state(): DoublingState {
    return this.#state;
  }

  set state({ n, step }: DoublingState) {
    if (n !== this.#state.n) this.#steps = digitSteps(n);
    const current = this.#steps[step];
    if (!current) throw new RangeError(`No step ${step} for ${n} disks`);
    this.#state = { n, step };
    this.#stepper.value = n;
    drawDigits(requireElement(this, '.digits-picture'), current, n, this.#text);
    this.#keepActiveCellInView();
    for (const [name, to] of Object.entries(destinations(this.#steps, step))) {
      requireElement(this, `[data-go=${name}]`).ariaDisabled = String(to === step);
    }
    this.changed();
  }

  stops(): DoublingState[] {
    const { n, step: first } = this.#resting;
    return digitSteps(n)
      .map((_, step) => ({ n, step }))
      .slice(first);
  }

  #keepActiveCellInView(): void {
    const array = requireElement(this, '.array');
    const cell = array.querySelector('[data-active]')?.getBoundingClientRect();
    const { left, width } = array.getBoundingClientRect();
    array.scrollLeft = cell ? array.scrollLeft + cell.left - left - width / 2 : 0;
  }
}

customElements.define('hanoi-digit-doubling', DigitDoubling);
