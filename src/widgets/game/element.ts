import { Clock } from '../../player/clock.ts';
import { isWon, movesLeft, newGame, type Game } from '../../problems/hanoi/game.ts';
import type { Pegs } from '../../problems/hanoi/pegs.ts';
import { followEntry } from '../../storage/entry.ts';
import { SAVED_GAMES } from '../../storage/saved-games.ts';
import { clamp } from '../../views/measure.ts';
import { closest, pageMessages, requireElement } from '../base/dom.ts';
import { Figure, type FigureStop } from '../base/figure.ts';
import { BoardControl } from '../board/control.ts';
import { listenForKeys } from '../base/keyboard.ts';
import { boardOf, drawGame } from './draw.ts';
import { commandOfKey } from './keys.ts';
import {
  advance,
  commands,
  handle,
  isCommand,
  retreat,
  type Command,
  type GameState,
} from './state.ts';

const TRAVEL_MS = 420;
/** In class, a solution no longer than this is shown move by move. */
const MOST_STOPS = 15;
/** Longer than any pause between two of the computer's moves. */
const TAKE_OVER_MS = 1500;

/** A long way is played faster, as far as the eye can follow. */
const speedFor = (moves: number) => clamp(moves / 12, 1.5, 40);

/** A game in play. `data-pegs`, `data-moves` and `data-won` reflect it. */
export abstract class GameElement extends Figure<GameState> {
  protected readonly text = pageMessages('game');
  protected readonly start = JSON.parse(this.dataset.start ?? '') as Pegs;
  #state: GameState = { game: newGame(this.start) };

  readonly #board = new BoardControl(
    requireElement(this, '.play-board'),
    { game: this.text, player: pageMessages('player') },
    (handling) => {
      this.act(handle(this.#state, handling));
    },
  );

  readonly #clock: Clock = new Clock(() => {
    const { game } = advance(this.#state);
    const notice = isWon(game) ? undefined : 'finishing';
    this.#show({ game, notice }, Math.min(TRAVEL_MS, this.#clock.stepMs * 0.85));
    this.#save?.(game);
    return !isWon(game);
  });

  #takeOver?: ReturnType<typeof setTimeout>;
  #save?: (game: Game) => void;

  /** The reader has won the game, here and now. */
  protected abstract recordWin(game: Game): void;

  /** Draws what this kind of game adds. */
  protected abstract drawExtras(game: Game): void;

  constructor() {
    super();
    this.addEventListener('click', (event) => {
      const name = closest(event, '[data-command]')?.dataset.command ?? '';
      if (isCommand(name)) this.#run(name);
    });
  }

  get state(): GameState {
    return this.#state;
  }

  /** Another window may be finishing the game. If its moves stop coming, this one goes on. */
  set state(state: GameState) {
    this.#pause();
    this.#show(state, TRAVEL_MS);
    if (state.notice !== 'finishing') return;
    this.#takeOver = setTimeout(() => {
      this.#finish();
    }, TAKE_OVER_MS);
  }

  stops(): GameState[] {
    let stop: GameState = { game: newGame(this.start) };
    const stops = [stop];
    while (!isWon(stop.game)) stops.push((stop = advance(stop)));
    return stops.length <= MOST_STOPS + 1 ? stops : stops.slice(0, 1);
  }

  /** Forward makes the best move from the room's position, and back takes one move away. */
  override beyond(_shown: number, direction: 1 | -1): FigureStop<GameState> | undefined {
    const { game } = this.#state;
    const leaves = direction > 0 ? isWon(game) || movesLeft(game) > MOST_STOPS : game.played === 0;
    if (leaves) return undefined;
    const state = (direction > 0 ? advance : retreat)(this.#state);
    return { index: state.game.played, state };
  }

  disconnectedCallback(): void {
    this.#pause();
  }

  protected act(state: GameState): void {
    const before = this.#state.game;
    this.state = state;
    if (state.game === before) return;
    this.#save?.(state.game);
    if (this.#state === state && isWon(state.game)) this.recordWin(state.game);
  }

  /** Keeps the game in storage, and alike in every tab. A saved one is shown only if it `fits`. */
  protected saveAs(name: string, fits: (saved: Game) => boolean = () => true): void {
    this.#save = followEntry(SAVED_GAMES, name, (saved) => {
      this.state = { game: saved && fits(saved) ? saved : newGame(this.start) };
    });
  }

  protected takeKeysFrom(scope: HTMLElement): void {
    listenForKeys(scope, (event) => {
      const command = commandOfKey(event);
      if (command) this.#run(command);
      return command !== undefined || this.#board.useKey(event);
    });
  }

  #run(command: Command): void {
    const state: GameState | undefined = commands[command](this.#state);
    if (!state) return;
    // These buttons may be about to disappear, and would take the focus along.
    if (command === 'rewind' || command === 'resume') requireElement(this, '[data-peg]').focus();
    this.act(state);
    if (state.hint === 'reason')
      requireElement(this, '.reasons').scrollIntoView({ block: 'nearest' });
    if (this.#state.notice === 'finishing') this.#finish();
  }

  #finish(): void {
    this.#pause();
    this.#clock.speed = speedFor(movesLeft(this.#state.game));
    this.#clock.play();
  }

  #pause(): void {
    clearTimeout(this.#takeOver);
    this.#clock.pause();
  }

  #show(state: GameState, travelMs: number): void {
    this.#state = state;
    this.#board.show(boardOf(state), travelMs);
    drawGame(this, state, this.text);
    this.drawExtras(state.game);
    this.changed();
  }
}
