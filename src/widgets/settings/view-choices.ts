import { VIEW_NAMES } from '../../player/setup.ts';
import { requireElement } from '../base/dom.ts';
import type { HanoiPlayer } from '../player/element.ts';

/** Calls `update` now, and whenever the player shows other views or another run. */
export function watchViews(player: HanoiPlayer, update: () => void): void {
  const attributeFilter = ['data-views', 'data-problem', 'data-steps'];
  new MutationObserver(update).observe(player, { attributeFilter });
  update();
}

/** Lets the `<ViewChoices>` in `group` turn each view on and off. The last one on show stays on. */
export function connectViewChoices(group: Element, player: HanoiPlayer): void {
  const boxOf = (view: string) => requireElement<HTMLInputElement>(group, `[value=${view}]`);
  group.addEventListener('change', () => {
    player.setViews(VIEW_NAMES.filter((view) => boxOf(view).checked));
  });
  watchViews(player, () => {
    const { view, words, run } = player.scene;
    const onShow = player.dataset.views?.split(' ') ?? [];
    const ownNames: Record<string, string> = {
      board: view.words.picture,
      moves: words.effects.title,
    };
    for (const name of VIEW_NAMES) {
      const box = boxOf(name);
      const label = requireElement(group, `label:has([value=${name}])`);
      box.checked = onShow.includes(name) || player.setup.views.includes(name);
      box.disabled = onShow.join() === name;
      label.hidden = name === 'moves' && run.trace.effects === 0n;
      if (ownNames[name]) requireElement(label, 'span').textContent = ownNames[name];
    }
  });
}
