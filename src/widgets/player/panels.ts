import { watchSize } from '../base/dom.ts';
import type { Playback } from './playback.ts';
import { controlTree } from './tree-control.ts';
import { controlViewport } from './viewport.ts';

/** Scrolls a listing that is taller than its panel. It reads sizes just before a frame is drawn. */
function followRunningLine(player: Playback, slot: HTMLElement): void {
  let [listing, overflows] = [slot.firstElementChild, false];
  function follow(): void {
    listing = slot.firstElementChild;
    overflows = slot.scrollHeight > slot.clientHeight + 1;
    slot.tabIndex = overflows ? 0 : -1;
    const line = overflows && slot.querySelector('[aria-current]')?.getBoundingClientRect();
    if (!line) return;
    const view = slot.getBoundingClientRect();
    if (line.top < view.top || line.bottom > view.bottom) {
      slot.scrollTop += line.top - view.top - view.height / 2;
    }
  }
  watchSize(slot, () => requestAnimationFrame(follow));
  player.addEventListener('figurechange', () => {
    if (overflows || listing !== slot.firstElementChild) requestAnimationFrame(follow);
  });
}

/** Keeps the drawings fitted to their panels, and wires up the panels that scroll. */
export function watchPanels(player: Playback): void {
  const { display } = player;
  const room = (name: string) => player.querySelector<HTMLElement>(`[data-room=${name}]`);

  // Panels that change size together are redrawn once. Styles may wait for `data-fitted`.
  let resized = false;
  function refit(): void {
    if (!resized) return;
    resized = false;
    player.toggleAttribute('data-fitted', true);
    player.redraw();
  }
  for (const name of ['board', 'stack', 'timeline'] as const) {
    const element = room(name);
    if (!element) continue;
    watchSize(element, (size) => {
      display.sizes[name] = size;
      resized = true;
      queueMicrotask(refit);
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
