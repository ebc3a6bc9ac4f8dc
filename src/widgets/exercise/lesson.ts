/**
 * The lesson whose article holds an exercise. Slides have none: a class starts afresh, and leaves
 * the instructor's own answers and games alone.
 */
export const lessonAround = (exercise: Element): string | undefined =>
  exercise.closest<HTMLElement>('article[data-lesson]')?.dataset.lesson;
