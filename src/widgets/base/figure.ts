/** A state, and which of a figure's `stops()` it stands in for. */
export interface FigureStop<State> {
  readonly index: number;
  readonly state: State;
}

/**
 * What every interactive figure and exercise offers, so that the stage can step through it and
 * keep two windows alike. `State` is plain JSON, and holds all that a reader can change.
 */
export abstract class Figure<State = unknown> extends HTMLElement {
  /** Set by a figure that must load something before it can say where it stops. */
  ready?: Promise<unknown>;

  abstract get state(): State;

  /** Shows a state, whatever was shown before. */
  abstract set state(state: State);

  /** The states that the forward key visits in class, beginning with the resting one. */
  abstract stops(): State[];

  /** A stop with a name has it in its address, and leaves the other stops their numbers. */
  stopName?(stop: State): string | undefined;

  /**
   * Where one press leads from the present state, which the room may have changed since stop
   * `shown`: forward for 1, back for −1. With nothing, the press leaves the figure. By default a
   * figure that was brought to another of its stops goes on from that one.
   */
  beyond(shown: number, direction: 1 | -1): FigureStop<State> | undefined {
    const stops = this.stops();
    const present = JSON.stringify(this.state);
    const matches = stops.map((stop) => JSON.stringify(stop) === present);
    const index =
      (matches[shown] || !matches.includes(true) ? shown : matches.indexOf(true)) + direction;
    const state = stops[index];
    return state === undefined ? undefined : { index, state };
  }

  /** Jumps to the end of whatever its state plays out, for a picture that holds still. */
  settle?(): void;

  /** For the speaker alone: the answer to what the figure asks in its present state. */
  solution?(): Node | string | undefined;

  /** To be called after each change of state. Fires `figurechange`, which bubbles. */
  protected changed(): void {
    this.dispatchEvent(new Event('figurechange', { bubbles: true }));
  }
}

/** The outermost figures inside an element. */
export function figuresIn(element: Element): Figure[] {
  return [...element.children].flatMap((child) =>
    child instanceof Figure ? [child] : figuresIn(child),
  );
}
