import { moveCount } from '../../course/facts.ts';
import { firstWrong, TYPE_NAMES } from '../../course/number-types.ts';
import { MAX_DISKS } from '../../problems/hanoi/puzzle.ts';
import { drawBits } from '../../views/pictures/bits/draw.ts';
import { pageMessages, requireElement } from '../base/dom.ts';
import { Figure } from '../base/figure.ts';
import '../base/stepper.ts';
import type { Stepper } from '../base/stepper.ts';

/** Its state is the number of disks. */
class NumberTypes extends Figure<number> {
  readonly #text = pageMessages('numbers').types;
  readonly #stepper = requireElement<Stepper>(this, 'hanoi-stepper');
  readonly #slider = requireElement<HTMLInputElement>(this, '[type=range]');
  readonly #resting = Number(this.dataset.n);
  #stops?: number[];

  constructor() {
    super();
    this.#slider.addEventListener('input', () => {
      this.state = this.#slider.valueAsNumber;
    });
    this.addEventListener('stepperchange', () => {
      this.state = this.#stepper.value;
      requireElement(this, '[aria-live]').textContent = this.#slider.ariaValueText;
    });
  }

  get state(): number {
    return this.#stepper.value;
  }

  set state(n: number) {
    this.#stepper.value = this.#slider.valueAsNumber = n;
    this.#slider.ariaValueText = drawBits(
      requireElement(this, '.bits'),
      n,
      moveCount(n),
      this.#text,
    );
    this.changed();
  }

  /** Each type just before it breaks, and just after. */
  stops(): number[] {
    if (!this.#stops) {
      const edges = TYPE_NAMES.map(firstWrong).flatMap((n) => [n - 1, n]);
      const ahead = [...edges, MAX_DISKS].filter((n) => n > this.#resting);
      this.#stops = [this.#resting, ...new Set(ahead)];
    }
    return this.#stops;
  }
}

customElements.define('hanoi-number-types', NumberTypes);
