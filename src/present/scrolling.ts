// Whatever scrolls on a slide is scrolled alike in each of its windows.

/** How far one box is scrolled. Windows differ in size, so `x` and `y` run from 0 to 1. */
export interface Scrolled {
  /** The way down from the screen to the box, as a child's index at each level. */
  readonly path: readonly number[];
  readonly x: number;
  readonly y: number;
}

const rangeOf = (box: Element) => ({
  x: box.scrollWidth - box.clientWidth,
  y: box.scrollHeight - box.clientHeight,
});

export class ScrollMirror {
  readonly #screen: Element;
  readonly #boxes = new Set<Element>();
  /** While above 0, scrolling is the other window's doing, and must not be sent back to it. */
  #following = 0;

  constructor(screen: Element, scrolled: () => void) {
    this.#screen = screen;
    const hear = ({ target }: Event) => {
      // A box marked `data-scrolls` keeps its exact line in its figure's state.
      if (!(target instanceof Element) || target.matches('[data-scrolls]')) return;
      this.#boxes.add(target);
      if (this.#following === 0) scrolled();
    };
    screen.addEventListener('scroll', hear, { capture: true });
  }

  read(): Scrolled[] {
    return [...this.#boxes]
      .filter((box) => box.clientHeight > 0)
      .map((box) => {
        const { x, y } = rangeOf(box);
        return { path: this.#pathTo(box), x: x && box.scrollLeft / x, y: y && box.scrollTop / y };
      });
  }

  follow(scrolled: readonly Scrolled[]): void {
    // A figure may scroll itself in the next frame, and the event comes in the one after.
    this.#following++;
    requestAnimationFrame(() => requestAnimationFrame(() => this.#following--));
    for (const { path, x, y } of scrolled) {
      const box = path.reduce<Element | undefined>((up, at) => up?.children[at], this.#screen);
      box?.scrollTo(x * rangeOf(box).x, y * rangeOf(box).y);
    }
  }

  #pathTo(box: Element): number[] {
    const parent = box.parentElement;
    if (box === this.#screen || !parent) return [];
    return [...this.#pathTo(parent), [...parent.children].indexOf(box)];
  }
}
