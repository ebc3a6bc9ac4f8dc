import { fill } from '../../i18n/message.ts';
import { writeAddress } from '../../player/address.ts';
import { explainBadParam } from '../../problems/query.ts';
import { copyText } from '../base/clipboard.ts';
import { pageMessages, requireElement } from '../base/dom.ts';
import { addressWriter } from '../base/history.ts';
import { element } from '../base/markup.ts';
import '../player/element.ts';
import type { HanoiPlayer } from '../player/element.ts';
import { connectSettings } from './settings.ts';
import { connectPanelTabs, connectViewSwitch } from './views.ts';

const TOAST_MS = 2000;

/** Keeps the address and the player in step. */
class HanoiExplorer extends HTMLElement {
  readonly #text = pageMessages('explorer');
  readonly #player = requireElement<HanoiPlayer>(this, 'hanoi-player');
  readonly #notice = requireElement(this, '.notice');

  constructor() {
    super();
    void this.#openAddress();
    addEventListener('popstate', () => {
      void this.#openAddress();
    });
    connectPanelTabs(requireElement(this, '.panel-tabs'), this.#player);
    requireElement(this.#notice, 'button').addEventListener('click', () => {
      this.#notify([]);
    });

    const replaceAddress = addressWriter((search: string) => {
      history.replaceState(null, '', search);
    });
    const links = document.querySelectorAll<HTMLAnchorElement>('a[data-keeps-place]');
    const keepPlace = () => {
      const search = this.#player.address();
      for (const link of links) link.search = search;
      return search;
    };
    keepPlace();
    this.addEventListener('figurechange', () => {
      replaceAddress(keepPlace());
    });

    const settings = document.getElementById('explorer-settings');
    if (!settings) return;
    connectSettings(settings, this.#player);
    connectViewSwitch(requireElement(this, '#view-switch'), this.#player);
    requireElement(settings, '[name=share]').addEventListener('click', () => {
      void this.#share(requireElement(settings, '.toast'));
    });
  }

  async #openAddress(): Promise<void> {
    const player = this.#player;
    try {
      const badParams = await player.open(location.search);
      const { params } = player.scene.view.words;
      const explain = (bad: (typeof badParams)[number]) =>
        explainBadParam(bad, this.#text.badParams, params[bad.name]?.rule);
      this.#notify(badParams.map(explain));
    } catch {
      player.redraw();
      this.#notify([player.scene.words.notLoaded]);
    }
  }

  #notify(sentences: string[]): void {
    const text = requireElement(this.#notice, '.notice-text');
    this.#notice.hidden = sentences.length === 0;
    text.role = sentences.length > 0 ? 'alert' : null;
    text.replaceChildren(...sentences.map((sentence) => element('p', '', sentence)));
  }

  async #share(toast: HTMLElement): Promise<void> {
    const search = writeAddress(this.#player.setup, { code: this.#player.setup.code });
    history.replaceState(null, '', search);
    const address = location.href;
    if (await copyText(address)) {
      toast.textContent = this.#text.copied;
      setTimeout(() => (toast.textContent = ''), TOAST_MS);
    } else {
      this.#notify([fill(this.#text.copyByHand, { address })]);
    }
  }
}

customElements.define('hanoi-explorer', HanoiExplorer);
