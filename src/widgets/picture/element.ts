import { fill } from '../../i18n/message.ts';
import { patch } from '../../views/patch.ts';
import { pageMessages, requireElement } from '../base/dom.ts';
import { download } from '../base/download.ts';
import type { HanoiPlayer } from '../player/element.ts';
import { describeRun, nameMoment } from './describe.ts';
import { pngFile, svgFile } from './picture.ts';

const DRAWINGS = {
  board: '[data-room=board] svg',
  tree: 'svg[data-view=tree], svg[data-view=moves]:not([hidden])',
};
type Drawing = keyof typeof DRAWINGS;

/** Saves the picture or the tree of a player. */
export class HanoiPictures extends HTMLElement {
  readonly #text = pageMessages('teach').pictures;
  readonly #status = requireElement(this, '[role=status]');

  connect(player: HanoiPlayer): void {
    for (const button of this.querySelectorAll('button')) {
      const { drawing, format } = button.dataset as { drawing: Drawing; format: string };
      button.addEventListener('click', () => {
        void this.#save(player, drawing, format)
          .catch(() => this.#text.failed)
          .then((outcome) => (this.#status.textContent = outcome));
      });
      player.addEventListener('figurechange', () => {
        const values = { picture: player.scene.view.words.picture, format: format.toUpperCase() };
        patch(requireElement(button, '.label'), {}, fill(this.#text.buttons[drawing], values));
      });
    }
  }

  /** Gives a sentence on how it went. */
  async #save(player: HanoiPlayer, drawing: Drawing, format: string): Promise<string> {
    if (!player.matches(`[data-views~=${drawing}]`)) return this.#text.hidden[drawing];
    player.pause();
    const { scene } = player;
    const svg = await svgFile(
      [...player.querySelectorAll<SVGSVGElement>(DRAWINGS[drawing])],
      fill(this.#text.titles[drawing], { run: describeRun(scene), step: scene.snapshot.step }),
    );
    const file = `${nameMoment(scene)}-${drawing}.${format}`;
    download(format === 'png' ? await pngFile(svg) : svg, file);
    return fill(this.#text.saved, { file });
  }
}

customElements.define('hanoi-pictures', HanoiPictures);
