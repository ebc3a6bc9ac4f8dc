import { VIEW_NAMES } from '../../player/setup.ts';
import { closest } from '../base/dom.ts';
import type { HanoiPlayer } from '../player/element.ts';

/** Calls `update` now, and whenever the player shows other views. */
function watchViews(player: HanoiPlayer, update: () => void): void {
  new MutationObserver(update).observe(player, { attributeFilter: ['data-views'] });
  update();
}

/** Lets the reader turn each view on and off. The last one stays on. */
export function connectViewSwitch(menu: HTMLElement, player: HanoiPlayer): void {
  const boxes = [...menu.querySelectorAll('input')];
  menu.addEventListener('change', () => {
    player.setViews(VIEW_NAMES.filter((_, index) => boxes[index]?.checked));
  });
  watchViews(player, () => {
    const { views } = player.setup;
    for (const box of boxes) {
      box.checked = views.some((view) => view === box.value);
      box.disabled = box.checked && views.length === 1;
    }
  });
}

/** Puts the chosen panel on show, or the first on offer. The styles say which are on offer. */
export function connectPanelTabs(row: HTMLElement, player: HanoiPlayer): void {
  const tabs = [...row.querySelectorAll('button')];
  let chosen: Element | null = null;

  function update(): void {
    const offered = tabs.filter((tab) => getComputedStyle(tab).display !== 'none');
    const shown = offered.find((tab) => tab === chosen) ?? offered[0];
    for (const tab of tabs) tab.ariaPressed = String(tab === shown);
  }

  row.addEventListener('click', (event) => {
    chosen = closest(event, 'button') ?? chosen;
    update();
  });
  addEventListener('resize', update);
  watchViews(player, update);
}
