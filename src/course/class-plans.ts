// What each class is made of. The words for each part are in `content/ui/teach/`.
import type { Catalog } from '../i18n/catalog.ts';
import type { LessonOutline } from './outline.ts';

type Words = Catalog['teach']['plans'];

const CLASS_MINUTES = 50;

interface PlanPart {
  readonly id: keyof Words['parts'];
  readonly minutes: number;
  /** A run of one lesson's beats. A part without any is done on the worksheet. */
  readonly slides?: readonly [lesson: string, first: string, last: string];
}

const PLAY = { id: 'play', slides: ['rules', 'two-disks', 'three-disks'] } as const;
const CUT = { id: 'cut', slides: ['three-steps', 'seven-moves', 'renamed'] } as const;
const TRUST = { id: 'trust', slides: ['three-steps', 'five-disks', 'any-height'] } as const;
const WRITE = { id: 'write', slides: ['to-code', 'promise', 'trust'] } as const;
const STACK = { id: 'stack', slides: ['follow-the-calls', 'stack', 'resume'] } as const;

export const CLASS_NAMES = ['only', 'first', 'second'] as const;
export type ClassName = (typeof CLASS_NAMES)[number];

export const CLASSES: Record<ClassName, readonly PlanPart[]> = {
  only: [
    { ...PLAY, minutes: 6 },
    { ...CUT, minutes: 10 },
    { ...TRUST, minutes: 7 },
    { ...WRITE, minutes: 12 },
    { ...STACK, minutes: 10 },
    { id: 'exit', minutes: 5 },
  ],
  first: [
    { ...PLAY, minutes: 7 },
    { ...CUT, minutes: 12 },
    { ...TRUST, minutes: 8 },
    { ...WRITE, minutes: 13 },
    { id: 'variants', minutes: 5, slides: ['to-code', 'base-zero', 'other-order'] },
    { id: 'recall', minutes: 5, slides: ['to-code', 'recap', 'recap'] },
  ],
  second: [
    { ...STACK, minutes: 12 },
    { id: 'tree', minutes: 6, slides: ['follow-the-calls', 'tree', 'depth'] },
    { id: 'sheet', minutes: 12 },
    { id: 'count', minutes: 8, slides: ['counting', 'pattern', 'closed-form'] },
    { id: 'bugs', minutes: 9, slides: ['bug-clinic', 'third-patient', 'fifth-patient'] },
    { id: 'review', minutes: 3, slides: ['bug-clinic', 'recap', 'recap'] },
  ],
};

export const PLANS = { one: ['only'], two: ['first', 'second'] } as const;

/**
 * The beat that a class goes on to (1) or back to (−1) from the edge of one of its parts. From any
 * other beat it keeps to the lesson's own order.
 */
export function detour(name: ClassName, lesson: string, beat: string, direction: 1 | -1) {
  const forward = direction > 0;
  const runs = CLASSES[name].flatMap(({ slides }) => (slides ? [slides] : []));
  const index = runs.findIndex(
    ([slug, first, last]) => slug === lesson && beat === (forward ? last : first),
  );
  const neighbour = index < 0 ? undefined : runs[index + direction];
  if (!neighbour) return undefined;
  const [slug, first, last] = neighbour;
  return { lesson: slug, beat: forward ? first : last };
}

interface Lesson {
  readonly slug: string;
  readonly number: number;
  readonly outline: Pick<LessonOutline, 'beats'>;
}

function findSlides(
  [slug, first, last]: NonNullable<PlanPart['slides']>,
  course: readonly Lesson[],
) {
  const lesson = course.find((candidate) => candidate.slug === slug);
  if (!lesson) throw new Error(`A class plan names the lesson "${slug}", which does not exist`);
  const { beats } = lesson.outline;
  const ids = beats.map(({ id }) => id);
  const unknown = [first, last].find((id) => !ids.includes(id));
  if (unknown) {
    throw new Error(
      `A class plan names "${unknown}", but the beats of ${slug} are ${ids.join(', ')}`,
    );
  }
  const run = beats.slice(ids.indexOf(first), ids.indexOf(last) + 1);
  if (run.length === 0) throw new Error(`A class plan goes back from "${first}" to "${last}"`);
  return { slug, number: lesson.number, beats: run };
}

/** Gives each part its times and its beats. A fault in the plan throws, and so fails the build. */
export function timetable(parts: readonly PlanPart[], course: readonly Lesson[]) {
  let end = 0;
  const rows = parts.map(({ id, minutes, slides }) => {
    const start = end;
    end += minutes;
    return { id, start, end, slides: slides && findSlides(slides, course) };
  });
  if (end !== CLASS_MINUTES) {
    throw new Error(`A class plan takes ${end} minutes, not ${CLASS_MINUTES}`);
  }
  return rows;
}
