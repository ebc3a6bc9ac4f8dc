import { fill } from '../../i18n/message.ts';
import { closest, pageMessages, part } from '../base/dom.ts';
import { download } from '../base/download.ts';
import type { HanoiPlayer } from '../player/element.ts';
import { pngFile, svgFile } from './picture.ts';

const DRAWINGS = {
  board: '[data-room=board] svg',
  tree: 'svg[data-view=tree], svg[data-view=moves]:not([hidden])',
};

/** Saves the board or the tree of the player that `data-of` selects, or of the one in that frame. */
class HanoiPictures extends HTMLElement {
  readonly #text = pageMessages('teach').pictures;
  readonly #status = part(this, '[role=status]');

  constructor() {
    super();
    this.addEventListener('click', (event) => {
      const { picture, format = '' } = closest(event, 'button')?.dataset ?? {};
      if (picture !== 'board' && picture !== 'tree') return;
      void this.#save(picture, format)
        .catch(() => this.#text.failed)
        .then((outcome) => (this.#status.textContent = outcome));
    });
  }

  get #player(): HanoiPlayer {
    const { of = '' } = this.dataset;
    const target = part(document, of);
    const inner = target instanceof HTMLIFrameElement && target.contentDocument;
    return inner ? part(inner, 'hanoi-player') : part(document, of);
  }

  /** Gives a sentence on how it went. */
  async #save(picture: keyof typeof DRAWINGS, format: string): Promise<string> {
    const player = this.#player;
    const { puzzle, n, step, views } = player.setup;
    if (!views.includes(picture)) return this.#text.hidden[picture];
    player.pause();
    const drawings = [...player.querySelectorAll<SVGSVGElement>(DRAWINGS[picture])];
    const svg = await svgFile(drawings, fill(this.#text.titles[picture], { count: n, step }));
    const file = `hanoi-${puzzle}-${n}-step-${step}-${picture}.${format}`;
    download(format === 'png' ? await pngFile(svg) : svg, file);
    return fill(this.#text.saved, { file });
  }
}

customElements.define('hanoi-pictures', HanoiPictures);
