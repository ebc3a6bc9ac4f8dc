// Which sheets a class gets. Keys are reprinted from a set's address, so a set must never change.
import { MAX_SEED, TASKS, tasksOf } from './worksheet.ts';

const KINDS = Object.keys(TASKS) as (keyof typeof TASKS)[];
/** A sheet shares no task with this many before it: its own row of desks, and the row in front. */
const NEIGHBOURS = 12;

/** The last seed is followed by the first. */
const seedAfter = (seed: number, distance: number) => ((seed - 1 + distance) % MAX_SEED) + 1;

const consecutiveSeeds = (first: number, students: number) =>
  Array.from({ length: students }, (_, index) => seedAfter(first, index));

/** The next sheet whose tasks are all among the least used, or else the one that comes nearest. */
function freshestAfter(seeds: readonly number[]): number {
  const given = seeds.map(tasksOf);
  // How many more times a task has been set than the least used of its kind.
  const overuse = new Map(
    KINDS.flatMap((kind) => {
      const uses = TASKS[kind].map((task) => given.filter((sheet) => sheet[kind] === task).length);
      const fewest = Math.min(...uses);
      return TASKS[kind].map((task, index) => [task, (uses[index] ?? 0) - fewest]);
    }),
  );
  for (const task of given.slice(-NEIGHBOURS).flatMap((sheet) => Object.values(sheet))) {
    overuse.set(task, Infinity);
  }

  let best = { seed: 0, cost: Infinity };
  for (let distance = 1; distance < MAX_SEED && best.cost > 0; distance++) {
    const seed = seedAfter(seeds.at(-1) ?? 0, distance);
    const tasks = tasksOf(seed);
    const cost = KINDS.reduce((sum, kind) => sum + (overuse.get(tasks[kind]) ?? 0), 0);
    if (cost < best.cost && !seeds.includes(seed)) best = { seed, cost };
  }
  return best.seed;
}

function variedSeeds(first: number, students: number): number[] {
  const seeds = [first];
  while (seeds.length < students) seeds.push(freshestAfter(seeds));
  return seeds;
}

/** The ways to get a class's seeds from its first. One more student changes nobody else's sheet. */
export const CLASS_SETS = { varied: variedSeeds, consecutive: consecutiveSeeds };

export type ClassSet = keyof typeof CLASS_SETS;

export const CLASS_SET_NAMES = Object.keys(CLASS_SETS) as ClassSet[];
