import type { Catalog } from '../../i18n/catalog.ts';
import { UNITS_PER_EM, type Size } from '../../views/measure.ts';

/** A part that the widget's own markup is known to hold. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- as querySelector
export function part<Found extends Element = HTMLElement>(
  root: ParentNode,
  selector: string,
): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The markup has no ${selector}`);
  return found;
}

/** The nearest element around an event's target that matches. */
export const closest = (event: Event, selector: string): HTMLElement | SVGElement | null =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

/** The messages that `<Messages>` put in the page. */
export function pageMessages<Topic extends keyof Catalog>(topic: Topic): Catalog[Topic] {
  return JSON.parse(part(document, `#messages-${topic}`).textContent) as Catalog[Topic];
}

/** Reports an element's size in drawing units, now and whenever it changes. */
export function watchSize(element: Element, report: (size: Size) => void): void {
  new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    if (width === 0) return;
    const unit = parseFloat(getComputedStyle(element).fontSize) / UNITS_PER_EM;
    report({ width: Math.floor(width / unit), height: Math.floor(height / unit) });
  }).observe(element);
}

let reducedMotion: MediaQueryList | undefined;

export const prefersStillness = (): boolean =>
  (reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
