import { QueryReader } from '../player/query.ts';
import { CODE_LANGUAGES, DEFAULT_SETUP, type CodeLanguage } from '../player/setup.ts';
import { MAX_SEED } from './worksheet.ts';

export const MAX_STUDENTS = 200;
export const PAGE_CHOICES = ['both', 'sheets', 'keys'] as const;

/** Which worksheets to print: what the worksheet page's address carries. */
export interface PrintJob {
  /** The first student's seed. Each further student gets the next. */
  readonly seed: number;
  readonly students: number;
  readonly pages: (typeof PAGE_CHOICES)[number];
  readonly code: CodeLanguage;
}

export const DEFAULT_JOB: PrintJob = {
  seed: 1,
  students: 1,
  pages: 'both',
  code: DEFAULT_SETUP.code,
};

/** Reads a query string. A bad value is reported, and its default is used. */
export function readJob(search: string) {
  const query = new QueryReader(search);
  const job: PrintJob = {
    seed: Number(query.number('seed', 1, MAX_SEED) ?? DEFAULT_JOB.seed),
    students: Number(query.number('students', 1, MAX_STUDENTS) ?? DEFAULT_JOB.students),
    pages: query.choice('pages', PAGE_CHOICES) ?? DEFAULT_JOB.pages,
    code: query.choice('code', CODE_LANGUAGES) ?? DEFAULT_JOB.code,
  };
  return { job, problems: query.problems };
}

/** The query string for a job. It always names the seed, and otherwise omits defaults. */
export function writeJob(job: PrintJob): string {
  const changed = (['students', 'pages', 'code'] as const).filter(
    (name) => job[name] !== DEFAULT_JOB[name],
  );
  return `?${(['seed', ...changed] as const).map((name) => `${name}=${job[name]}`).join('&')}`;
}

/** Every sheet comes before the first key, so that the pile splits in one place. */
export function pagesOf({ seed, students, pages }: PrintJob) {
  const seeds = Array.from({ length: students }, (_, index) => ((seed - 1 + index) % MAX_SEED) + 1);
  const piles = { both: [false, true], sheets: [false], keys: [true] }[pages];
  return piles.flatMap((answered) => seeds.map((seed) => ({ seed, answered })));
}
