import { solveTower } from '../../problems/hanoi/puzzles.ts';
import { clamp } from '../../views/measure.ts';
import { drawLevels } from '../../views/pictures/levels/draw.ts';
import { closest, pageMessages, requireElement } from '../base/dom.ts';
import { Figure } from '../base/figure.ts';

/** Its state is the number of levels counted. */
class TreeLevels extends Figure<number> {
  readonly #text = pageMessages('growth').levels;
  readonly #n = Number(this.dataset.n);
  readonly #tree = solveTower(this.#n).trace.root;
  #counted = 1;

  constructor() {
    super();
    this.addEventListener('click', (event) => {
      const by = closest(event, '[data-by]')?.dataset.by;
      if (by) this.state = clamp(this.#counted + Number(by), 1, this.#n);
    });
  }

  get state(): number {
    return this.#counted;
  }

  set state(counted: number) {
    this.#counted = counted;
    drawLevels(requireElement(this, '.levels-picture'), this.#tree, counted, this.#text);
    requireElement(this, '[data-by="-1"]').ariaDisabled = String(counted === 1);
    requireElement(this, '[data-by="1"]').ariaDisabled = String(counted === this.#n);
    this.changed();
  }

  stops(): number[] {
    return Array.from({ length: this.#n }, (_, index) => index + 1);
  }
}

customElements.define('hanoi-tree-levels', TreeLevels);
