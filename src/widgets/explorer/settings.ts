import { puzzles } from '../../hanoi/puzzles.ts';
import type { Setup } from '../../player/setup.ts';
import { formatRoute } from '../../trace/notation.ts';
import { part } from '../base/dom.ts';
import '../base/stepper.ts';
import type { Stepper } from '../base/stepper.ts';
import type { HanoiPlayer } from '../player/element.ts';

function routesFor({ puzzle }: Setup) {
  const pegs = [...Array(puzzles[puzzle].pegCount).keys()];
  return pegs.flatMap((from) => pegs.filter((to) => to !== from).map((to) => ({ from, to })));
}

/** Lets the settings change the puzzle. Each change starts the run again. */
export function connectSettings(settings: HTMLElement, player: HanoiPlayer): void {
  const disks = part<Stepper>(settings, 'hanoi-stepper');
  const route = part<HTMLSelectElement>(settings, '[name=route]');

  function show(): void {
    const { setup } = player;
    disks.value = setup.n;
    route.replaceChildren(...routesFor(setup).map((pegs) => new Option(formatRoute(pegs))));
    route.value = formatRoute(setup);
  }

  function change(task: Partial<Setup>): void {
    player.load({ ...player.setup, ...task, step: 0n, toggle: [] });
  }

  disks.addEventListener('stepperchange', () => {
    change({ n: disks.value });
  });
  route.addEventListener('change', () => {
    change(routesFor(player.setup)[route.selectedIndex] ?? {});
  });
  show();
}
