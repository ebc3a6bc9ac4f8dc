/** Reports the id of the beat that crosses the upper part of the window, whenever it changes. */
export function watchReading(report: (beat: string) => void): void {
  const observer = new IntersectionObserver(
    (entries) => {
      const beat = entries.findLast((entry) => entry.isIntersecting)?.target.id;
      if (beat) report(beat);
    },
    { rootMargin: '-20% 0px -79% 0px' },
  );
  for (const beat of document.querySelectorAll('.beat')) observer.observe(beat);
}
