import { usualRoute } from '../../hanoi/puzzle.ts';
import { puzzles, type PuzzleName } from '../../hanoi/puzzles.ts';
import { RESTART, type Setup } from '../../player/setup.ts';
import { formatRoute } from '../../trace/notation.ts';
import { part } from '../base/dom.ts';
import '../base/stepper.ts';
import type { Stepper } from '../base/stepper.ts';
import type { HanoiPlayer } from '../player/element.ts';

/** Lets the settings change the puzzle. Each change starts the run again. */
export function connectSettings(settings: HTMLElement, player: HanoiPlayer): void {
  const disks = part<Stepper>(settings, 'hanoi-stepper');
  const puzzle = part<HTMLSelectElement>(settings, '[name=puzzle]');
  const route = part<HTMLSelectElement>(settings, '[name=route]');

  let shown = '';

  function show(): void {
    const { setup } = player;
    // Most changes are steps, which must not take away what the reader is typing.
    const task = [setup.puzzle, setup.n, setup.from, setup.to].join();
    if (task === shown) return;
    shown = task;
    disks.value = setup.n;
    puzzle.value = setup.puzzle;
    route.replaceChildren(
      ...puzzles[setup.puzzle].routes.map((pegs) => new Option(formatRoute(pegs))),
    );
    route.value = formatRoute(setup);
  }

  function change(task: Partial<Setup>): void {
    player.load({ ...player.setup, ...task, ...RESTART });
  }

  disks.addEventListener('stepperchange', () => {
    change({ n: disks.value });
  });
  puzzle.addEventListener('change', () => {
    const name = puzzle.value as PuzzleName;
    change({ puzzle: name, ...usualRoute(puzzles[name]) });
  });
  route.addEventListener('change', () => {
    change(puzzles[player.setup.puzzle].routes[route.selectedIndex] ?? {});
  });
  player.addEventListener('figurechange', show);
  show();
}
