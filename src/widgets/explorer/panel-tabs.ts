import { closest } from '../base/dom.ts';
import type { HanoiPlayer } from '../player/element.ts';
import { watchViews } from '../settings/view-choices.ts';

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
