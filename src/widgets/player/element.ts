import { listenForInput } from './input.ts';
import { watchPanels } from './panels.ts';
import { Playback } from './playback.ts';

/** A playback that answers to the reader and to the size of its panels. */
export class HanoiPlayer extends Playback {
  constructor() {
    super();
    listenForInput(this);
    watchPanels(this);
  }
}

customElements.define('hanoi-player', HanoiPlayer);

declare global {
  interface HTMLElementTagNameMap {
    'hanoi-player': HanoiPlayer;
  }
}
