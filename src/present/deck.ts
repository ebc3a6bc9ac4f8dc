import { Figure } from '../widgets/base/figure.ts';

/** What one press of the forward key leads to. */
export interface Stop {
  /** `bundles` for a beat's first stop, then `bundles.1`. It stands in the address. */
  readonly position: string;
  readonly beat: HTMLElement;
  /** The figure on show. A beat shows its figures one at a time. */
  readonly element?: HTMLElement;
  readonly state?: unknown;
}

export const figuresOf = (beat: Element): HTMLElement[] => [
  ...beat.querySelectorAll<HTMLElement>(':scope > :is(.figure, hanoi-player)'),
];

export const figureAt = ({ element }: Stop): Figure | undefined =>
  element instanceof Figure ? element : undefined;

export const titleOf = (beat: Element): string => beat.querySelector('h1, h2')?.textContent ?? '';

/** Every stop of a lesson, in order. The figures' elements must be defined by now. */
export function readDeck(stage: Element): Stop[] {
  return [...stage.querySelectorAll<HTMLElement>('.beat')].flatMap((beat) => {
    const shown = figuresOf(beat).flatMap((element) =>
      element instanceof Figure
        ? element.stops().map((state: unknown) => ({ element, state }))
        : { element },
    );
    return (shown.length > 0 ? shown : [{}]).map((stop, index) => ({
      ...stop,
      beat,
      position: index === 0 ? beat.id : `${beat.id}.${index}`,
    }));
  });
}

/** Resolves once every custom element inside has been defined. */
export async function figuresReady(stage: Element): Promise<void> {
  const names = new Set(
    Array.from(stage.querySelectorAll(':not(:defined)'), (each) => each.localName),
  );
  await Promise.all([...names].map((name) => customElements.whenDefined(name)));
}
