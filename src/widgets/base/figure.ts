/**
 * What every interactive figure and exercise offers, so that the stage can step through it and
 * keep two windows alike. `State` is plain JSON, and holds all that a reader can change.
 */
export abstract class Figure<State = unknown> extends HTMLElement {
  abstract get state(): State;

  /** Shows a state, whatever was shown before. */
  abstract set state(state: State);

  /** The states that the forward key visits in class, beginning with the resting one. */
  abstract stops(): State[];

  /** For the speaker alone: the answer, if the figure asks a question. */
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
