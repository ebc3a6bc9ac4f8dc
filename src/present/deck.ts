import { detour, type ClassName } from '../course/class-plans.ts';
import { figuresIn, Figure } from '../widgets/base/figure.ts';
import type { Place } from './show.ts';

/** What one press of the forward key leads to. */
export interface Stop {
  /** `bundles` for a beat's first stop, then `bundles.1`, or its name. It stands in the address. */
  readonly position: string;
  readonly beat: HTMLElement;
  /** The figure on show. A beat shows its figures one at a time. */
  readonly element?: HTMLElement;
  readonly state?: unknown;
}

/** Where a press leads, with the figure's state there if it goes on from the present one. */
export interface Destination extends Place {
  readonly figure?: unknown;
}

export const figuresOf = (beat: Element): HTMLElement[] => [
  ...beat.querySelectorAll<HTMLElement>(':scope > :is(.figure, hanoi-player)'),
];

export const figureAt = ({ element }: Stop): Figure | undefined =>
  element instanceof Figure ? element : undefined;

export const titleOf = (beat: Element): string => beat.querySelector('h1, h2')?.textContent ?? '';

type Unplaced = Pick<Stop, 'element' | 'state'> & { readonly name?: string };

function stopsOf(beat: HTMLElement): Stop[] {
  const shown = figuresOf(beat).flatMap<Unplaced>((element) =>
    element instanceof Figure
      ? element
          .stops()
          .map((state: unknown) => ({ element, state, name: element.stopName?.(state) }))
      : { element },
  );
  let unnamed = 0;
  return (shown.length > 0 ? shown : [{}]).map(({ name, ...stop }) => {
    const suffix = name ?? unnamed++;
    return { ...stop, beat, position: suffix === 0 ? beat.id : `${beat.id}.${suffix}` };
  });
}

/** Every stop of a lesson, in order, and the one that is on show. */
export class Deck {
  readonly lesson: string;
  readonly stops: readonly Stop[];
  readonly first: Stop;
  /** The class plan that the keys follow, in place of the lesson's own order. */
  plan?: ClassName;
  #current: Stop;

  /** Waits for the figures' elements to be defined, as they say where they stop. */
  static async read(stage: HTMLElement): Promise<Deck> {
    const pending = stage.querySelectorAll(':not(:defined)');
    await Promise.all(Array.from(pending, (each) => customElements.whenDefined(each.localName)));
    await Promise.allSettled(figuresIn(stage).flatMap(({ ready }) => ready ?? []));
    const beats = [...stage.querySelectorAll<HTMLElement>('.beat')];
    return new Deck(stage.dataset.lesson ?? '', beats.flatMap(stopsOf));
  }

  private constructor(lesson: string, stops: readonly Stop[]) {
    if (!stops[0]) throw new Error('The markup has no beat');
    this.lesson = lesson;
    this.stops = stops;
    this.first = this.#current = stops[0];
  }

  get current(): Stop {
    return this.#current;
  }

  /** `bundles.last` also names a stop, for a page that cannot count that beat's stops. */
  find(position: string): Stop | undefined {
    return this.stops.findLast(
      (stop) => position === stop.position || position === `${stop.beat.id}.last`,
    );
  }

  /** Where one press leads now. The figure on show goes on from where it stands. */
  next(direction: 1 | -1): Destination | undefined {
    const current = this.#current;
    const figure = figureAt(current);
    if (!figure) return this.beyond(current, direction);
    const own = this.stops.filter(({ element }) => element === figure);
    const next = figure.beyond(own.indexOf(current), direction);
    if (!next) return this.beyond(own.at(direction > 0 ? -1 : 0) ?? current, direction);
    const { position } = own[Math.min(next.index, own.length - 1)] ?? current;
    return { lesson: this.lesson, position, figure: next.state };
  }

  /** The place beside a stop, in the lesson or the class plan: after it for 1, before it for −1. */
  beyond(stop: Stop, direction: 1 | -1): Place | undefined {
    const next = this.stops[this.stops.indexOf(stop) + direction];
    const leavesBeat = next?.beat !== stop.beat;
    const planned =
      leavesBeat && this.plan && detour(this.plan, this.lesson, stop.beat.id, direction);
    if (!planned) return next && { lesson: this.lesson, position: next.position };
    return { lesson: planned.lesson, position: planned.beat + (direction > 0 ? '' : '.last') };
  }

  /** Puts a stop on show, with its figure in that stop's state unless another is given. */
  show(stop: Stop, state = stop.state): void {
    const left = this.#current;
    this.#current = stop;
    // A figure that leaves the stage goes back to a stop, which also ends any playback.
    const [leaving, shown] = [figureAt(left), figureAt(stop)];
    if (leaving && leaving !== shown) leaving.state = left.state;
    for (const each of [left.beat, left.element, stop.beat, stop.element]) {
      each?.toggleAttribute('data-current', each === stop.beat || each === stop.element);
    }
    if (shown) shown.state = state;
  }
}
