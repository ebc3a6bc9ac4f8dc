import { MAX_DISKS, usualRoute, type Puzzle, type Route } from '../hanoi/puzzle.ts';
import { PUZZLE_NAMES, puzzles, solve } from '../hanoi/puzzles.ts';
import { pegName } from '../trace/pegs.ts';
import { QueryReader, type Problem } from './query.ts';
import { CODE_LANGUAGES, DEFAULT_SETUP, VIEW_NAMES, type Setup } from './setup.ts';

/** Either end may be left out: the other is then the peg furthest from it. */
function readRoute(query: QueryReader, { routes }: Puzzle): Route {
  const narrow = (candidates: readonly Route[], end: keyof Route) => {
    const letter = query.choice(
      end,
      [...new Set(candidates.map((route) => pegName(route[end])))].sort(),
    );
    return candidates.filter((route) => !letter || pegName(route[end]) === letter);
  };
  // Of two that are equally long, the one that runs left to right.
  const length = ({ from, to }: Route) => Math.abs(to - from + 0.1);
  return narrow(narrow(routes, 'from'), 'to').reduce((best, route) =>
    length(route) > length(best) ? route : best,
  );
}

/** Reads a query string. A bad value is reported, and its default is used. */
export function readAddress(search: string): { setup: Setup; problems: readonly Problem[] } {
  const query = new QueryReader(search);
  const puzzle = query.choice('puzzle', PUZZLE_NAMES) ?? DEFAULT_SETUP.puzzle;
  const n = Number(query.number('n', 1, MAX_DISKS) ?? DEFAULT_SETUP.n);
  const task = { n, ...readRoute(query, puzzles[puzzle]) };
  const { trace } = solve(task, puzzle);
  const step = query.number('step', 0, trace.steps);
  const move = query.number('move', 0, trace.moves);
  const levels = query.is('unfold', 'all') ? undefined : query.number('unfold', 0, MAX_DISKS);

  const setup: Setup = {
    ...task,
    puzzle,
    step: step ?? trace.moveAt(move ?? 0n)?.start ?? 0n,
    unfold: Number(levels ?? Infinity),
    toggle: query.numbers('toggle', 1, trace.steps) ?? [],
    shut: query.number('shut', 0, 1) === 1n,
    look: query.number('look', 0, trace.steps) ?? 0n,
    code: query.choice('code', CODE_LANGUAGES) ?? DEFAULT_SETUP.code,
    views: query.choices('views', VIEW_NAMES) ?? DEFAULT_SETUP.views,
  };
  return { setup, problems: query.problems };
}

function parameters(setup: Setup): Record<string, string> {
  return {
    puzzle: setup.puzzle,
    n: String(setup.n),
    from: pegName(setup.from),
    to: pegName(setup.to),
    step: String(setup.step),
    unfold: setup.unfold > MAX_DISKS ? 'all' : String(setup.unfold),
    toggle: setup.toggle.join(),
    shut: String(Number(setup.shut)),
    look: String(setup.look),
    code: setup.code,
    views: VIEW_NAMES.filter((view) => setup.views.includes(view)).join(),
  };
}

/**
 * The query string for a setup. It always names `n`, and otherwise omits defaults. An address with
 * no `code` opens in its reader's own language, so `nameCode` keeps even the default one.
 */
export function writeAddress(setup: Setup, { nameCode = false } = {}): string {
  const usual = usualRoute(puzzles[setup.puzzle]);
  const defaults = parameters({ ...DEFAULT_SETUP, ...usual });
  // The two ends are named together or not at all.
  if (setup.from !== usual.from || setup.to !== usual.to) defaults.from = defaults.to = '';
  if (nameCode) defaults.code = '';
  const pairs = Object.entries(parameters(setup))
    .filter(([name, value]) => name === 'n' || value !== defaults[name])
    .map((pair) => pair.join('='));
  return `?${pairs.join('&')}`;
}
