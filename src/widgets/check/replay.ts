import { parseArithmetic } from '../../i18n/arithmetic.ts';
import { fill } from '../../i18n/message.ts';
import { formatNumber, parseInRange } from '../../i18n/numbers.ts';
import type { Report } from '../../problems/hanoi/check/report.ts';
import { formatPegs } from '../../problems/hanoi/pegs.ts';
import type { Size } from '../../views/measure.ts';
import { clamp } from '../../views/measure.ts';
import { patch } from '../../views/patch.ts';
import { drawBoard } from '../../views/pictures/board/draw.ts';
import {
  closest,
  pageMessages,
  prefersReducedMotion,
  requireElement,
  watchSize,
} from '../base/dom.ts';
import { showRefusal } from '../base/refusal.ts';
import { frameAt, lastMove } from './frame.ts';

const TRAVEL_MS = 260;

/** Reflects the move that it shows in `data-move`, and the position in `data-pegs`. */
export class Replay extends HTMLElement {
  readonly #player = pageMessages('player');
  readonly #text = pageMessages('check').replay;
  readonly #range = requireElement<HTMLInputElement>(this, '[type=range]');
  readonly #field = requireElement<HTMLInputElement>(this, '.field');
  #report?: Report;
  #size?: Size;
  #move = 0;
  #last = 0;

  constructor() {
    super();
    watchSize(requireElement(this, '[data-room]'), (size) => {
      this.#size = size;
      this.#draw();
    });
    this.addEventListener('click', (event) => {
      const places = { start: 0, back: this.#move - 1, next: this.#move + 1, end: this.#last };
      const go = closest(event, '[data-go]')?.dataset.go as keyof typeof places | undefined;
      if (go) this.#goTo(places[go]);
    });
    this.#range.addEventListener('input', () => {
      this.#goTo(this.#range.valueAsNumber);
    });
    this.#field.addEventListener('change', () => {
      const { value } = this.#field;
      const move = parseInRange(value, 0, this.#last, parseArithmetic);
      if (move !== undefined) this.#goTo(Number(move));
      else
        showRefusal(
          this.#field,
          fill(pageMessages('hanoi').effects.bad, { value, max: this.#last }),
        );
    });
  }

  /** Opens the board at the first fault, or else at the end. Without moves, there is no board. */
  show(report: Report | undefined): void {
    const tower = report?.towers[report.focus];
    this.#report = report;
    this.hidden = !tower?.length;
    if (!tower) return;
    this.#last = lastMove(tower);
    this.#range.max = String(this.#last);
    this.style.setProperty('--digits', String(formatNumber(this.#last).length));
    this.#move = tower.fault?.move ?? this.#last;
    this.#goTo(this.#move);
  }

  #goTo(wanted: number): void {
    const move = clamp(wanted, 0, this.#last);
    const isStep = Math.abs(move - this.#move) === 1;
    this.#move = move;
    this.#range.value = String(move);
    this.#field.value = formatNumber(move);
    showRefusal(this.#field);
    for (const button of this.querySelectorAll<HTMLElement>('[data-go]')) {
      const goesBack = button.dataset.go === 'start' || button.dataset.go === 'back';
      button.ariaDisabled = String(move === (goesBack ? 0 : this.#last));
    }
    this.#draw(isStep && !prefersReducedMotion() ? TRAVEL_MS : 0);
  }

  #draw(travelMs = 0): void {
    const tower = this.#report?.towers[this.#report.focus];
    if (!this.#report || !tower) return;
    const { board, caption } = frameAt(this.#report, tower, this.#move, this.#text);
    patch(this, { 'data-move': this.#move, 'data-pegs': formatPegs(board.pegs) });
    patch(requireElement(this, '.caption'), {}, caption);
    this.#range.ariaValueText = caption;
    if (this.#size)
      drawBoard(
        requireElement(this, '[data-room] svg'),
        board,
        this.#size,
        this.#player.board,
        travelMs,
      );
  }
}

customElements.define('hanoi-replay', Replay);
