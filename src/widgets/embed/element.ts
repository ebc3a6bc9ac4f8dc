import { fill } from '../../i18n/message.ts';
import { readAddress, writeAddress } from '../../player/address.ts';
import type { Setup } from '../../player/setup.ts';
import { hanoiProblem } from '../../problems/hanoi/problem.ts';
import type { HanoiInput } from '../../problems/hanoi/puzzles.ts';
import { copyText } from '../base/clipboard.ts';
import { pageMessages, requireElement } from '../base/dom.ts';
import type { HanoiPlayer } from '../player/element.ts';
import { connectChoices } from './choices.ts';
import { EMBED_WIDTHS, snippetFor } from './snippet.ts';

/** Room for a later step's sentence to take one more line. */
const SPARE_HEIGHT = 24;

/** The preview is the real embed. The form drives its player, and follows it too. */
class HanoiEmbedBuilder extends HTMLElement {
  readonly #text = pageMessages('teach').embed;
  readonly #frame = requireElement<HTMLIFrameElement>(this, 'iframe');
  readonly #snippet = requireElement<HTMLTextAreaElement>(this, 'textarea');
  readonly #status = requireElement(this, '.copy [role=status]');
  readonly #showChoices = connectChoices(
    requireElement(this, 'form'),
    this.#text,
    () => this.#setup,
    (change) => {
      this.#load({ ...this.#setup, ...change });
    },
  );
  #setup = readAddress(new URL(this.#frame.src).search, hanoiProblem).setup;
  #player?: HanoiPlayer;

  constructor() {
    super();
    const width = requireElement<HTMLSelectElement>(this, '[name=width]');
    const fitting = [...width.options].find(({ value }) => Number(value) <= this.clientWidth);
    this.#frame.width = width.value = fitting?.value ?? String(EMBED_WIDTHS.phone);
    width.addEventListener('change', () => {
      this.#frame.width = width.value;
      this.#fit();
    });
    requireElement(this, '[name=copy]').addEventListener('click', () => void this.#copy());
    this.#frame.addEventListener('load', () => {
      this.#adoptPreview();
    });
    this.#show();
    if (this.#frame.contentDocument?.readyState === 'complete') this.#adoptPreview();
  }

  #adoptPreview(): void {
    const preview = this.#frame.contentDocument;
    const player = preview?.querySelector('hanoi-player');
    if (!preview || !player) return;
    new MutationObserver(() => {
      preview.documentElement.dataset.theme = document.documentElement.dataset.theme;
    }).observe(document.documentElement, { attributeFilter: ['data-theme'] });
    this.#player = player;
    player.addEventListener('figurechange', () => {
      this.#setup = readAddress(player.address(), hanoiProblem).setup;
      this.#show();
    });
    this.#load(this.#setup);
    void preview.fonts.ready.then(() => {
      this.#fit();
    });
  }

  #load(setup: Setup<HanoiInput>): void {
    this.#setup = setup;
    void this.#player?.open(writeAddress(setup));
    this.#fit();
  }

  /** Makes the frame as tall as the embed needs. The embed fills any frame, so shrink it first. */
  #fit(): void {
    const root = this.#player?.ownerDocument.documentElement;
    if (root) {
      // A scroll bar would narrow the embed while it is measured.
      root.style.overflow = 'hidden';
      this.#frame.height = '1';
      this.#frame.height = String(root.scrollHeight + SPARE_HEIGHT);
      root.style.overflow = '';
    }
    this.#show();
  }

  #show(): void {
    const { src, width, height } = this.#frame;
    const embed = {
      src: new URL(writeAddress(this.#setup), src).href,
      title: fill(this.#text.frameTitle, { count: this.#setup.input.n }),
      width: Number(width),
      height: Number(height),
    };
    this.#snippet.value = snippetFor(embed);
    this.#status.textContent = '';
    this.#showChoices();
  }

  async #copy(): Promise<void> {
    if (await copyText(this.#snippet.value)) {
      this.#status.textContent = this.#text.copied;
    } else {
      this.#snippet.focus();
      this.#snippet.select();
      this.#status.textContent = this.#text.copyByHand;
    }
  }
}

customElements.define('hanoi-embed-builder', HanoiEmbedBuilder);
