import type { CodeLanguage } from '../../player/setup.ts';
import { closest, part } from '../base/dom.ts';
import { Figure } from '../base/figure.ts';

/** Its state is the language on show, which `data-language` reflects. */
class Code extends Figure<CodeLanguage> {
  readonly #resting = this.state;
  readonly #status = part(this, '[role=status]');

  constructor() {
    super();
    this.addEventListener('click', (event) => {
      const language = closest(event, 'button[data-code]')?.dataset.code;
      if (language) this.state = language as CodeLanguage;
      if (closest(event, '[name=copy]')) void this.#copy();
    });
  }

  get state(): CodeLanguage {
    return this.dataset.language as CodeLanguage;
  }

  set state(language: CodeLanguage) {
    this.dataset.language = language;
    for (const tab of this.querySelectorAll<HTMLElement>('button[data-code]')) {
      tab.ariaPressed = String(tab.dataset.code === language);
    }
    for (const listing of this.querySelectorAll<HTMLElement>('[data-listing]')) {
      listing.toggleAttribute('data-open', listing.dataset.listing === language);
    }
    this.#status.textContent = '';
    this.changed();
  }

  stops(): CodeLanguage[] {
    return [this.#resting];
  }

  async #copy(): Promise<void> {
    const listing = part(this, '[data-open]');
    const lines = [...listing.querySelectorAll('code')].map((line) => `${line.textContent}\n`);
    const { copied = '', notCopied = '' } = this.#status.dataset;
    try {
      await navigator.clipboard.writeText(lines.join(''));
      this.#status.textContent = copied;
    } catch {
      getSelection()?.selectAllChildren(listing);
      this.#status.textContent = notCopied;
    }
  }
}

customElements.define('hanoi-code', Code);
