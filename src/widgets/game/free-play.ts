import { formatNumber } from '../../i18n/numbers.ts';
import {
  newGame,
  randomStart,
  replaceGame,
  scoreOf,
  startsAsTower,
  type Game,
} from '../../problems/hanoi/game.ts';
import type { Pegs } from '../../problems/hanoi/pegs.ts';
import { diskCountOf, tower } from '../../problems/hanoi/positions.ts';
import { requestPersistence } from '../../storage/persistence.ts';
import { BEST_SCORES, withScore } from '../../storage/saved-games.ts';
import { Store } from '../../storage/store.ts';
import { patch } from '../../views/patch.ts';
import { closest, requireElement } from '../base/dom.ts';
import '../base/stepper.ts';
import type { Stepper } from '../base/stepper.ts';
import { GameElement } from './element.ts';

/** The game of the play page: any size, any start, and a best score. */
class FreePlay extends GameElement {
  readonly #scores = new Store(BEST_SCORES);
  readonly #stepper = requireElement<Stepper>(this, 'hanoi-stepper');

  constructor() {
    super();
    this.takeKeysFrom(document.body);
    this.addEventListener('stepperchange', () => {
      this.#deal(tower(this.#stepper.value, 0));
    });
    this.addEventListener('click', (event) => {
      const deal = closest(event, '[data-deal]')?.dataset.deal;
      const n = this.#stepper.value;
      if (deal) this.#deal(deal === 'random' ? randomStart(n) : tower(n, 0));
    });
    this.#scores.subscribe(() => {
      this.#drawBest(this.state.game);
    });
    this.state = { game: newGame(this.start) };
    this.saveAs('play');
  }

  protected recordWin(game: Game): void {
    if (scoreOf(game) === undefined) return;
    this.#scores.update((best) => withScore(best, game));
    this.#drawBest(game);
    requestPersistence();
  }

  protected drawExtras(game: Game): void {
    const n = diskCountOf(game.start);
    if (this.#stepper.value !== n) this.#stepper.value = n;
    this.#drawBest(game);
  }

  #deal(start: Pegs): void {
    this.act({ game: replaceGame(this.state.game, newGame(start)) });
  }

  #drawBest(game: Game): void {
    const best = startsAsTower(game) ? this.#scores.read()[diskCountOf(game.start)] : undefined;
    patch(
      requireElement(this, '[data-score=best]'),
      {},
      best === undefined ? '–' : formatNumber(best),
    );
  }
}

customElements.define('hanoi-game', FreePlay);
