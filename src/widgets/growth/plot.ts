import { pickLanguage } from '../../i18n/languages.ts';
import { disksAt, type GrowthState } from '../../views/pictures/growth/layout.ts';
import { pointIn } from '../../views/measure.ts';
import { closest, pageMessages, requireElement } from '../base/dom.ts';
import { Figure } from '../base/figure.ts';
import '../base/stepper.ts';
import type { Stepper } from '../base/stepper.ts';
import { MOST_DISKS, showGrowth } from './plot-display.ts';

class GrowthPlot extends Figure<GrowthState> {
  readonly #text = pageMessages('growth');
  readonly #language = pickLanguage([document.documentElement.lang]);
  readonly #stops = JSON.parse(this.dataset.stops ?? '') as [GrowthState, ...GrowthState[]];
  readonly #stepper = requireElement<Stepper>(this, 'hanoi-stepper');
  readonly #slider = requireElement<HTMLInputElement>(this, '[type=range]');
  #state = this.#stops[0];

  constructor() {
    super();
    this.#listenForDrag(requireElement(this, '.plot-area'));
    this.#slider.addEventListener('input', () => {
      this.#choose(this.#slider.valueAsNumber);
    });
    this.addEventListener('stepperchange', () => {
      this.#choose(this.#stepper.value);
      requireElement(this, '[aria-live]').textContent = this.#slider.ariaValueText;
    });
    this.addEventListener('click', (event) => {
      const scale = closest(event, '[data-scale]')?.dataset.scale;
      if (scale) this.state = { ...this.#state, scale: scale as GrowthState['scale'] };
    });
  }

  get state(): GrowthState {
    return this.#state;
  }

  set state(state: GrowthState) {
    this.#state = state;
    this.#stepper.value = this.#slider.valueAsNumber = state.n;
    showGrowth(this, state, this.#text, this.#language);
    this.changed();
  }

  stops(): GrowthState[] {
    return this.#stops;
  }

  #choose(n: number): void {
    if (n !== this.#state.n) this.state = { ...this.#state, n };
  }

  #listenForDrag(area: HTMLElement): void {
    const follow = (event: PointerEvent) => {
      this.#choose(disksAt(pointIn(requireElement(area, 'svg'), 1, event).x, MOST_DISKS));
    };
    area.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      area.setPointerCapture(event.pointerId);
      // A finger may only be starting to scroll the page.
      if (event.pointerType !== 'touch') follow(event);
    });
    // So that the arrow keys carry on from where the pointer stopped.
    area.addEventListener('click', () => {
      this.#slider.focus({ preventScroll: true });
    });
    for (const type of ['pointermove', 'pointerup'] as const) {
      area.addEventListener(type, (event) => {
        if (area.hasPointerCapture(event.pointerId)) follow(event);
      });
    }
  }
}

customElements.define('hanoi-growth-plot', GrowthPlot);
