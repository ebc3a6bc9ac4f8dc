import { followCodeLanguage } from '../base/code-language.ts';
import { requireElement } from '../base/dom.ts';
import { Figure } from '../base/figure.ts';

interface CodeState {
  /** The line at the top, where the listing is too tall for its box, as on a slide. */
  readonly line: number;
}

/** A slide holds this many whole lines. */
const LINES_PER_STOP = 18;

/** `data-language` reflects the language on show. */
class Code extends Figure<CodeState> {
  #state: CodeState = { line: 1 };

  constructor() {
    super();
    followCodeLanguage((language) => {
      this.#showLanguage(language);
    });
  }

  get state(): CodeState {
    return this.#state;
  }

  set state({ line }: CodeState) {
    this.#state = { line };
    const open = requireElement(this, '[data-open]');
    const tops = Array.from(open.querySelectorAll<HTMLElement>('.line'), (each) => each.offsetTop);
    open.scrollTop = (tops[line - 1] ?? open.scrollHeight) - (tops[0] ?? 0);
    this.changed();
  }

  /** Enough for the longest language, as a position must name the same stop in all of them. */
  stops(): CodeState[] {
    const listings = [...this.querySelectorAll('.listing')];
    const lines = Math.max(...listings.map((each) => each.querySelectorAll('.line').length));
    const length = Math.ceil(lines / LINES_PER_STOP);
    return Array.from({ length }, (_, stop) => ({ line: 1 + stop * LINES_PER_STOP }));
  }

  #showLanguage(language: string): void {
    this.dataset.language = language;
    for (const tab of this.querySelectorAll<HTMLElement>('button[data-code]')) {
      tab.ariaPressed = String(tab.dataset.code === language);
    }
    for (const listing of this.querySelectorAll<HTMLElement>('[data-listing]')) {
      listing.toggleAttribute('data-open', listing.dataset.listing === language);
    }
    this.state = this.#state;
  }
}

customElements.define('hanoi-code', Code);
