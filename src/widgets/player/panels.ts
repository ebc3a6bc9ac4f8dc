import { watchSize } from '../base/dom.ts';
import type { HanoiPlayer } from './element.ts';
import { controlTree } from './tree-control.ts';
import { controlViewport } from './viewport.ts';

/** Scrolls a listing that is taller than its panel. Sizes are read only when they change. */
function followRunningLine(player: HanoiPlayer, slot: HTMLElement): void {
  let [listing, overflows] = [slot.firstElementChild, false];
  const measure = () => (overflows = slot.scrollHeight > slot.clientHeight + 1);
  const follow = () => {
    if (listing !== slot.firstElementChild) measure();
    listing = slot.firstElementChild;
    const line = overflows && slot.querySelector('[aria-current]')?.getBoundingClientRect();
    if (!line) return;
    const view = slot.getBoundingClientRect();
    if (line.top < view.top || line.bottom > view.bottom) {
      slot.scrollTop += line.top - view.top - view.height / 2;
    }
  };
  watchSize(slot, () => {
    measure();
    follow();
  });
  player.addEventListener('figurechange', follow);
}

/** Keeps the drawings fitted to their panels, and wires up the panels that scroll. */
export function watchPanels(player: HanoiPlayer): void {
  const { display } = player;
  const room = (name: string) => player.querySelector<HTMLElement>(`[data-room=${name}]`);

  for (const name of ['board', 'stack', 'timeline'] as const) {
    const element = room(name);
    if (!element) continue;
    watchSize(element, (size) => {
      display.sizes[name] = size;
      player.redraw();
    });
  }

  const stack = room('stack');
  stack?.addEventListener('scroll', () => {
    display.stackScroll = (stack.scrollTop * display.sizes.stack.height) / stack.clientHeight;
    player.redraw();
  });
  player.addEventListener('figurechange', () => {
    if (display.stackScroll > 0) stack?.scrollTo(0, 0);
  });

  const slot = player.querySelector<HTMLElement>('.listing-slot');
  if (slot) followRunningLine(player, slot);

  const viewport = room('timeline');
  if (viewport) controlViewport(player, viewport);
  const tree = player.querySelector<SVGElement>('[role=tree]');
  if (tree) controlTree(player, tree);
}
