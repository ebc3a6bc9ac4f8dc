import { fill } from '../../i18n/message.ts';
import type { HanoiInput } from '../../problems/hanoi/puzzles.ts';
import { closest, pageMessages, requireElement } from '../base/dom.ts';
import { download } from '../base/download.ts';
import { pngFile, svgFile } from './picture.ts';

const DRAWINGS = {
  board: '[data-room=board] svg',
  tree: 'svg[data-view=tree], svg[data-view=moves]:not([hidden])',
};

/** Saves the board or the tree of the player in the frame that `data-of` selects. */
class HanoiPictures extends HTMLElement {
  readonly #text = pageMessages('teach').pictures;
  readonly #status = requireElement(this, '[role=status]');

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

  /** Gives a sentence on how it went. */
  async #save(picture: keyof typeof DRAWINGS, format: string): Promise<string> {
    const frame = requireElement<HTMLIFrameElement>(document, this.dataset.of ?? '');
    const player = frame.contentDocument?.querySelector('hanoi-player');
    if (!player) return this.#text.failed;
    const { input, step, views } = player.setup;
    const { puzzle, n } = input as HanoiInput;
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
