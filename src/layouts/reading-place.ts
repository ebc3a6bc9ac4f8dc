/** How long an earlier beat must stay in view to be read, and not passed on the way to the top. */
const REST_MS = 2000;

interface Watchers {
  /** The beat that the reader would miss if they left now. */
  readonly onMove: (beat: string) => void;
  /** The beat to come back to. */
  readonly onSettle: (beat: string) => void;
}

/**
 * Follows the beat that crosses the upper part of the window. Going on settles the place at once.
 * Going back settles it after a rest, so a trip to the top of the page leaves it where it was.
 */
export function watchPlace({ onMove, onSettle }: Watchers): void {
  const beats = [...document.querySelectorAll('.beat')];
  const crossing = new Set<Element>();
  let settled: Element | undefined;
  let passing: Element | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function settle(): void {
    if (!passing) return;
    [settled, passing] = [passing, undefined];
    onSettle(settled.id);
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) crossing.add(target);
        else crossing.delete(target);
      }
      passing = beats.findLast((beat) => crossing.has(beat));
      const place = passing ?? settled;
      if (place) onMove(place.id);
      clearTimeout(timer);
      const wentBack = passing && settled && beats.indexOf(passing) < beats.indexOf(settled);
      if (wentBack) timer = setTimeout(settle, REST_MS);
      else settle();
    },
    { rootMargin: '-25% 0px -74% 0px' },
  );
  for (const beat of beats) observer.observe(beat);
  addEventListener('pagehide', settle);
}
