import type { CodeLanguage } from '../../player/setup.ts';
import { closest, part } from '../base/dom.ts';
import { Figure } from '../base/figure.ts';

interface CodeState {
  readonly language: CodeLanguage;
  /** The line at the top, where the listing is too tall for its box, as on a slide. */
  readonly line: number;
}

/** A slide holds this many whole lines. */
const LINES_PER_STOP = 18;

/** `data-language` reflects the language on show. */
class Code extends Figure<CodeState> {
  readonly #resting: CodeState = { language: this.dataset.language as CodeLanguage, line: 1 };
  #state = this.#resting;

  constructor() {
    super();
    this.addEventListener('click', (event) => {
      const language = closest(event, 'button[data-code]')?.dataset.code;
      if (language) this.state = { language: language as CodeLanguage, line: 1 };
    });
  }

  get state(): CodeState {
    return this.#state;
  }

  set state({ language, line }: CodeState) {
    this.#state = { language, line };
    this.dataset.language = language;
    for (const tab of this.querySelectorAll<HTMLElement>('button[data-code]')) {
      tab.ariaPressed = String(tab.dataset.code === language);
    }
    for (const listing of this.querySelectorAll<HTMLElement>('[data-listing]')) {
      listing.toggleAttribute('data-open', listing.dataset.listing === language);
    }
    const open = part(this, '[data-open]');
    const offsetOf = (number: number) => part(open, `[data-line="${number}"]`).offsetTop;
    open.scrollTop = offsetOf(line) - offsetOf(1);
    this.changed();
  }

  stops(): CodeState[] {
    const { language } = this.#resting;
    const lines = this.querySelectorAll(`[data-listing=${language}] .line`).length;
    const length = Math.ceil(lines / LINES_PER_STOP);
    return Array.from({ length }, (_, stop) => ({ language, line: 1 + stop * LINES_PER_STOP }));
  }
}

customElements.define('hanoi-code', Code);
