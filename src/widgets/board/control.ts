import { heldAfter, lift, reach, type Handling } from '../../problems/hanoi/hand.ts';
import type { Peg } from '../../problems/hanoi/pegs.ts';
import { clamp, pointIn, type Point, type Size } from '../../views/measure.ts';
import { patch } from '../../views/patch.ts';
import type { BoardLayout } from '../../views/pictures/board/layout.ts';
import { closest, prefersReducedMotion, requireElement, watchSize } from '../base/dom.ts';
import { drawPlayBoard, type BoardText, type PlayModel } from './draw.ts';
import { above, HeldDisk } from './held.ts';
import { isPlainKey, pegOfKey } from './keys.ts';
import { listenForGestures, pegAt } from './pointer.ts';

/** Brings a `<PlayBoard>` to life. It reports what the reader does, and shows what it is told. */
export class BoardControl {
  readonly #root: HTMLElement;
  readonly #text: BoardText;
  readonly #report: (handling: Handling) => void;
  readonly #zones: HTMLElement[];
  readonly #held: HeldDisk;
  #model: PlayModel = { pegs: [], locked: true };
  #room?: Size;
  #layout?: BoardLayout;
  #dragged?: Point;
  /** The peg that the held disk hovers over. */
  #aim?: Peg;

  constructor(root: HTMLElement, text: BoardText, report: (handling: Handling) => void) {
    this.#root = root;
    this.#text = text;
    this.#report = report;
    this.#zones = [...root.querySelectorAll<HTMLElement>('[data-peg]')];
    this.#held = new HeldDisk(requireElement(root, 'svg'));
    watchSize(root, (room) => {
      this.#room = room;
      this.show(this.#model);
    });
    root.addEventListener('focusin', (event) => {
      this.#aimAt(pegAt(event));
    });
    root.addEventListener('pointerover', (event) => {
      if (event.pointerType === 'mouse' && !this.#dragged) this.#aimAt(pegAt(event) ?? this.#aim);
    });
    listenForGestures(requireElement(root, '.zones'), {
      tap: (peg) => {
        this.#reach(peg);
      },
      grab: (peg, press) => this.#grab(peg, press),
      carry: (event) => {
        this.#dragged = this.#pointOf(event);
        this.#aimAt(this.#pegNear(this.#dragged));
      },
      drop: (event) => {
        this.#dragged = undefined;
        const held = this.#heldPeg;
        if (held !== undefined) this.#reach((event && this.#pegNear(this.#pointOf(event))) ?? held);
      },
    });
  }

  get #heldPeg(): Peg | undefined {
    return heldAfter(this.#model.handling);
  }

  show(model: PlayModel, travelMs = 0): void {
    this.#model = model;
    if (!this.#room) return;
    const travel = this.#held.inHand || prefersReducedMotion() ? 0 : travelMs;
    this.#layout = drawPlayBoard(this.#root, model, this.#room, this.#text, travel);
    this.#aimAt(this.#held.inHand ? this.#aim : this.#heldPeg);
  }

  /** Acts on a key, and says whether it was one of the board's. */
  useKey(event: KeyboardEvent): boolean {
    if (!isPlainKey(event)) return false;
    const [held, focused] = [this.#heldPeg, pegAt(event)];
    const peg = event.code === 'Escape' ? held : pegOfKey(event.code);
    if (peg !== undefined) {
      if (!event.repeat) this.#reach(peg);
      return true;
    }
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
    if (!by || focused === undefined) return false;
    this.#zones[focused + by]?.focus();
    return true;
  }

  #reach(peg: Peg): void {
    if (!this.#model.locked) this.#report(reach(this.#model.pegs, this.#heldPeg, peg));
  }

  #grab(peg: Peg, press: PointerEvent): boolean {
    if (this.#model.locked) return false;
    const { x, y } = this.#pointOf(press);
    const under = this.#layout?.disks.find(
      (disk) => Math.abs(disk.x - x) <= disk.width / 2 && Math.abs(disk.y - y) <= disk.height / 2,
    );
    // A fingertip covers more than one disk, so near the top one it means the top one.
    const near = press.pointerType === 'touch' && closest(press, '.grip');
    const handling = lift(this.#model.pegs, peg, near ? undefined : under?.disk);
    if (handling.kind === 'lifted') this.#dragged = { x, y };
    this.#report(handling);
    return handling.kind === 'lifted';
  }

  #pointOf(event: PointerEvent): Point {
    return pointIn(requireElement(this.#root, 'svg'), this.#layout?.width ?? 0, event);
  }

  /** The nearest peg, unless the point is well clear of the board. */
  #pegNear({ x, y }: Point): Peg | undefined {
    if (!this.#layout) return undefined;
    const { pegXs, height } = this.#layout;
    if (Math.abs(y - height / 2) > height) return undefined;
    const distances = pegXs.map((pegX) => Math.abs(pegX - x));
    return distances.indexOf(Math.min(...distances));
  }

  #aimAt(peg?: Peg): void {
    const layout = this.#layout;
    if (!layout) return;
    const mark = layout.disks.findLast((disk) => disk.peg === this.#heldPeg);
    this.#aim = mark && peg;
    this.#zones.forEach((zone, index) => patch(zone, { 'data-aimed': index === this.#aim }));
    if (!mark) {
      this.#held.release(layout);
      return;
    }
    const { x, y } = this.#dragged ?? above(layout, layout.pegXs[peg ?? mark.peg] ?? 0);
    const inside = {
      x: clamp(x, mark.width / 2, layout.width - mark.width / 2),
      y: clamp(y, mark.height / 2, layout.floor - mark.height / 2),
    };
    this.#held.show(mark, inside, this.#dragged !== undefined);
  }
}
