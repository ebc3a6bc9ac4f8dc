import { exerciseKey, mergeProgress, PROGRESS, type Progress } from '../storage/progress.ts';
import { Store } from '../storage/store.ts';
import { closest, part } from '../widgets/base/dom.ts';

/** Reports the id of the beat that crosses the upper part of the window, whenever it changes. */
function watchBeats(report: (beat: string) => void): void {
  const observer = new IntersectionObserver(
    (entries) => {
      const beat = entries.findLast((entry) => entry.isIntersecting)?.target.id;
      if (beat) report(beat);
    },
    { rootMargin: '-20% 0px -79% 0px' },
  );
  for (const beat of document.querySelectorAll('.beat')) observer.observe(beat);
}

/** Keeps the contents, the language link and the stored progress with the reader of a lesson. */
export function followReader(): void {
  const article = part(document, 'article[data-lesson]');
  const lesson = article.dataset.lesson ?? '';
  const entries = article.querySelectorAll<HTMLAnchorElement>('#contents li a');
  const links = document.querySelectorAll<HTMLAnchorElement>('a[data-keeps-place], a.present');
  const store = new Store(PROGRESS);

  function record(added: Partial<Progress>): void {
    markSolved(store.update((progress) => mergeProgress(progress, { solved: [], ...added })));
  }

  function markSolved({ solved }: Progress): void {
    for (const exercise of article.querySelectorAll<HTMLElement>('[data-exercise]')) {
      const key = exerciseKey(lesson, exercise.dataset.exercise ?? '');
      exercise.toggleAttribute('data-solved', solved.includes(key));
    }
  }

  markSolved(store.read());
  article.addEventListener('exercisesolved', (event) => {
    const id = closest(event, '[data-exercise]')?.dataset.exercise;
    if (id) record({ solved: [exerciseKey(lesson, id)] });
  });

  for (const link of links) link.hash = location.hash;
  watchBeats((beat) => {
    for (const entry of entries) entry.ariaCurrent = entry.hash === `#${beat}` ? 'true' : null;
    for (const link of links) link.hash = beat;
    record({ place: { lesson, beat } });
  });
}
