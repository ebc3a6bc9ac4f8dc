import { BEST_SCORES, SAVED_GAMES, withScore } from '../../storage/saved-games.ts';
import { Store } from '../../storage/store.ts';
import { newGame, randomStart, scoreOf, startsAsTower, type Game } from '../../hanoi/game.ts';
import { diskCountOf, tower } from '../../hanoi/positions.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { patch } from '../../views/patch.ts';
import { closest, part } from '../base/dom.ts';
import '../base/stepper.ts';
import type { Stepper } from '../base/stepper.ts';
import { GameElement } from './element.ts';

const SAVED_AS = 'play';

/** The game of the play page: any size, any start, and a best score. */
class FreePlay extends GameElement {
  readonly #games = new Store(SAVED_GAMES);
  readonly #scores = new Store(BEST_SCORES);
  readonly #stepper = part<Stepper>(this, 'hanoi-stepper');

  constructor() {
    super();
    this.takeKeysFrom(document.body);
    this.addEventListener('stepperchange', () => {
      this.act({ game: newGame(tower(this.#stepper.value, 0)) });
    });
    this.addEventListener('click', (event) => {
      const deal = closest(event, '[data-deal]')?.dataset.deal;
      const n = this.#stepper.value;
      if (deal) this.act({ game: newGame(deal === 'random' ? randomStart(n) : tower(n, 0)) });
    });
    this.state = { game: this.#games.read()[SAVED_AS] ?? newGame(this.start) };
  }

  protected keep(game: Game): void {
    this.#games.update((games) => ({ ...games, [SAVED_AS]: game }));
    if (scoreOf(game) !== undefined) this.#scores.update((best) => withScore(best, game));
    this.drawExtras(game);
  }

  protected drawExtras(game: Game): void {
    const n = diskCountOf(game.start);
    if (this.#stepper.value !== n) this.#stepper.value = n;
    const scores = this.#scores.read();
    const best = startsAsTower(game) ? scores[n] : undefined;
    patch(part(this, '[data-score=best]'), {}, best === undefined ? '–' : formatNumber(best));

    const trouble = [this.#games.status, this.#scores.status].find((status) => status !== 'saving');
    patch(part(this, '.unsaved'), {}, trouble ? this.text.unsaved[trouble] : '');
  }
}

customElements.define('hanoi-game', FreePlay);
