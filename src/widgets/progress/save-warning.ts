import type { SaveFault } from '../../storage/slot.ts';
import { saveDespite, watchSaveFault } from '../../storage/store.ts';
import { patch } from '../../views/patch.ts';
import { closest, pageMessages, requireElement } from '../base/dom.ts';
import { exportAll } from './export.ts';

/** Shows for as long as a fault lasts, and reflects it as `data-fault`. It folds, but never closes. */
class SaveWarning extends HTMLElement {
  readonly #text = pageMessages('progress').warning;

  constructor() {
    super();
    this.addEventListener('click', (event) => {
      const name = closest(event, 'button')?.getAttribute('name');
      if (name === 'export') exportAll();
      if (name === 'discard' && confirm(this.#text.confirm)) saveDespite('unreadable');
      if (name === 'retry') {
        saveDespite('full');
        if (this.dataset.fault === 'full') this.#say(this.#text.stillFull);
      }
    });
    watchSaveFault((fault) => {
      if (fault !== this.dataset.fault) this.#show(fault);
    });
  }

  #show(fault?: SaveFault): void {
    patch(this, { 'data-fault': fault });
    this.hidden = !fault;
    requireElement<HTMLDetailsElement>(this, 'details').open = true;
    requireElement(this, '[name=retry]').hidden = fault !== 'full';
    requireElement(this, '[name=discard]').hidden = fault !== 'unreadable';
    this.#say(fault ? this.#text.faults[fault] : '');
  }

  #say(message: string): void {
    requireElement(this, 'p').textContent = message;
  }
}

customElements.define('hanoi-save-warning', SaveWarning);
