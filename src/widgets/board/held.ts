import { diskColour } from '../../problems/hanoi/pegs.ts';
import { join } from '../../views/join.ts';
import { placeAt, translate, type Point } from '../../views/measure.ts';
import { child, patch } from '../../views/patch.ts';
import type { BoardLayout, DiskMark } from '../../views/pictures/board/layout.ts';
import { prefersReducedMotion, requireElement } from '../base/dom.ts';

const LIFT_MS = 130;
const LAND_MS = 260;

/** Where a disk hovers above a peg. */
export const above = ({ pegTop }: BoardLayout, x: number): Point => ({ x, y: pegTop - 17 });

function glide(element: Element, points: readonly Point[], duration: number): void {
  if (prefersReducedMotion()) return;
  const frames = points.map(({ x, y }) => ({ transform: translate(x, y) }));
  element.animate(frames, { duration, easing: 'ease-out' });
}

/** The disk in the hand, drawn over the board. The board's own stays behind as an outline. */
export class HeldDisk {
  readonly #svg: Element;
  #shown?: Point & { readonly disk: number };

  constructor(svg: Element) {
    this.#svg = svg;
  }

  get inHand(): boolean {
    return this.#shown !== undefined;
  }

  show(mark: DiskMark, at: Point, dragged: boolean): void {
    const { disk, width } = mark;
    const height = mark.height - 1.5;
    const marks = [{ key: mark.key, width, height, dragged, ...at }];
    join(child(this.#svg, 'g.hand'), 'g.held', marks, (group) => {
      const style = placeAt(at.x, at.y);
      patch(group, { 'data-colour': diskColour(disk), 'data-dragged': dragged, style });
      child(group, 'rect.body', { x: -width / 2, y: -height / 2, width, height, rx: height / 2 });
      child(group, 'text.number', { 'font-size': 14 }, disk);
      if (this.#shown?.disk !== disk && !dragged) glide(group, [mark, at], LIFT_MS);
    });
    if (this.#shown && this.#shown.disk !== disk) this.#markLifted(this.#shown.disk, false);
    this.#markLifted(disk, true);
    this.#shown = { disk, ...at };
  }

  /** Lets go: the board's disk flies from the hand to wherever it now belongs. */
  release(layout: BoardLayout): void {
    const shown = this.#shown;
    if (!shown) return;
    this.#shown = undefined;
    join(child(this.#svg, 'g.hand'), 'g.held', [], () => undefined);
    const rest = layout.disks.find(({ disk }) => disk === shown.disk);
    if (!rest) return;
    const element = this.#markLifted(shown.disk, false);
    const overItsPeg = Math.abs(shown.x - rest.x) < rest.width / 2;
    const turn = overItsPeg ? { x: rest.x, y: Math.min(shown.y, rest.y) } : above(layout, rest.x);
    glide(element, [shown, turn, rest], LAND_MS);
  }

  #markLifted(disk: number, lifted: boolean): Element {
    return patch(requireElement(this.#svg, `[data-disk="${disk}"]`), { 'data-lifted': lifted });
  }
}
