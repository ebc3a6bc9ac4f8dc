import { clampTop, fractionAt, topAt, VISIBLE_ROWS } from '../../views/pictures/output/layout.ts';

const LINES_BY_KEY: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -VISIBLE_ROWS,
  PageDown: VISIBLE_ROWS,
  Home: -Infinity,
  End: Infinity,
};

/**
 * Keeps a scroll bar and a top line in step. In a long file the browser's own steps would skip
 * lines, so the keys and the wheel are counted in lines here.
 */
export class LineScroller {
  readonly #viewport: HTMLElement;
  #top = 1;
  #lineCount = 1;
  /** Where `show` left the scroll bar. A scroll event from there is not the reader's. */
  #shownAt = 0;
  /** What the wheel has turned, short of a whole line. */
  #turned = 0;

  constructor(viewport: HTMLElement, goTo: (top: number) => void) {
    this.#viewport = viewport;
    const by = (lines: number) => clampTop(this.#top + lines, this.#lineCount);

    viewport.addEventListener('scroll', () => {
      if (viewport.scrollTop === this.#shownAt || this.#range === 0) return;
      this.#shownAt = viewport.scrollTop;
      // The position may be fractional, and stop just short of the end.
      const atEnd = this.#range - viewport.scrollTop < 1;
      this.#top = topAt(atEnd ? 1 : viewport.scrollTop / this.#range, this.#lineCount);
      goTo(this.#top);
    });
    viewport.addEventListener('keydown', (event) => {
      const lines = LINES_BY_KEY[event.code];
      if (!lines || this.#range === 0) return;
      event.preventDefault();
      goTo(by(lines));
    });
    viewport.addEventListener(
      'wheel',
      (event) => {
        // At either end the page scrolls on, and with Ctrl it zooms.
        if (event.ctrlKey || by(Math.sign(event.deltaY)) === this.#top) return;
        event.preventDefault();
        const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
        this.#turned += event.deltaY / (inPixels ? viewport.clientHeight / VISIBLE_ROWS : 1);
        const lines = Math.trunc(this.#turned);
        this.#turned -= lines;
        goTo(by(lines));
      },
      { passive: false },
    );
  }

  /** Moves the scroll bar to a line, unless it is the scroll bar that chose it. */
  show(top: number, lineCount: number): void {
    if (top === this.#top && lineCount === this.#lineCount) return;
    [this.#top, this.#lineCount] = [top, lineCount];
    this.#viewport.scrollTop = fractionAt(top, lineCount) * this.#range;
    this.#shownAt = this.#viewport.scrollTop;
  }

  get #range(): number {
    return this.#viewport.scrollHeight - this.#viewport.clientHeight;
  }
}
