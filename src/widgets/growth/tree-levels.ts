import { solve } from '../../hanoi/puzzles.ts';
import { drawLevels } from '../../views/levels/draw.ts';
import { closest, pageMessages, part } from '../base/dom.ts';
import { Figure } from '../base/figure.ts';

/** Its state is the number of levels counted. */
class TreeLevels extends Figure<number> {
  readonly #text = pageMessages('growth').levels;
  readonly #n = Number(this.dataset.n);
  readonly #tree = solve({ n: this.#n, from: 0, to: 2 }).trace.root;
  #counted = 1;

  constructor() {
    super();
    this.addEventListener('click', (event) => {
      const by = closest(event, '[data-by]')?.dataset.by;
      if (by) this.state = Math.max(1, Math.min(this.#n, this.#counted + Number(by)));
    });
  }

  get state(): number {
    return this.#counted;
  }

  set state(counted: number) {
    this.#counted = counted;
    drawLevels(part(this, '.levels-picture'), this.#tree, counted, this.#text);
    part(this, '[data-by="-1"]').ariaDisabled = String(counted === 1);
    part(this, '[data-by="1"]').ariaDisabled = String(counted === this.#n);
    this.changed();
  }

  stops(): number[] {
    return Array.from({ length: this.#n }, (_, index) => index + 1);
  }
}

customElements.define('hanoi-tree-levels', TreeLevels);
