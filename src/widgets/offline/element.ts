import type { Catalog } from '../../i18n/catalog.ts';
import { requireElement } from '../base/dom.ts';
import { ask } from './protocol.ts';
import { registered } from './register.ts';

type State = keyof Catalog['offline']['states'];

async function stateOf({ active, waiting, installing }: ServiceWorkerRegistration): Promise<State> {
  if (!active) return (installing ?? waiting) ? 'saving' : 'failed';
  if (waiting) return 'update';
  return (await ask(active, 'verify')) ? 'ready' : 'failed';
}

/** Reflects `data-state`. It reloads the page only when the reader presses its button. */
class OfflineStatus extends HTMLElement {
  #checks = 0;

  async connectedCallback(): Promise<void> {
    const registration = await registered;
    if (!registration) {
      this.#show('unavailable');
      return;
    }
    const check = () => void this.#check(registration);
    const follow = () => {
      const { installing, waiting } = registration;
      for (const worker of [installing, waiting]) worker?.addEventListener('statechange', check);
      check();
    };
    registration.addEventListener('updatefound', follow);
    follow();
    requireElement(this, 'button').addEventListener('click', () => void this.#update(registration));
  }

  async #check(registration: ServiceWorkerRegistration): Promise<void> {
    const turn = ++this.#checks;
    const state = await stateOf(registration);
    if (turn === this.#checks) this.#show(state);
  }

  async #update({ waiting }: ServiceWorkerRegistration): Promise<void> {
    if (!waiting) return;
    const reload = () => {
      if (waiting.state === 'activated') location.reload();
    };
    waiting.addEventListener('statechange', reload);
    if (await ask(waiting, 'take-over')) return;
    waiting.removeEventListener('statechange', reload);
    // Only the answer to a press is spoken: the rest would be read out on every page.
    requireElement(this, '.words').ariaLive = 'polite';
    this.#show('shared');
  }

  #show(state: State): void {
    this.dataset.state = state;
    for (const line of this.querySelectorAll<HTMLElement>('[data-when]')) {
      line.hidden = line.dataset.when !== state;
    }
    requireElement(this, 'button').hidden = state !== 'update' && state !== 'shared';
  }
}

customElements.define('hanoi-offline', OfflineStatus);
