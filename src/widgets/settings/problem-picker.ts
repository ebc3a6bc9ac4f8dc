import { writeQuery } from '../../player/address.ts';
import { patch } from '../../views/patch.ts';
import { requireElement } from '../base/dom.ts';
import { releaseKeys, wasClicked } from '../base/focus.ts';
import type { HanoiPlayer } from '../player/element.ts';

/**
 * Makes the `<ProblemPicker>` inside `root` name a player's problem. When the reader picks one,
 * `open` is given its address, with the player's code language and views.
 */
export function connectProblemPicker(
  root: Element,
  player: HanoiPlayer,
  open: (search: string) => void,
): void {
  const title = requireElement(root, '.problem-title');
  const options = root.querySelectorAll<HTMLButtonElement>('.problem-picker [value]');

  for (const option of options) {
    option.addEventListener('click', () => {
      const { problem, code, views } = player.setup;
      if (wasClicked(option)) releaseKeys(option);
      if (option.value === problem.name) return;
      open(writeQuery({ problem: option.value, code, views: views.join() }));
    });
  }

  function show(): void {
    const { problem, words } = player.scene.view;
    patch(title, {}, words.title);
    for (const option of options) {
      patch(option, { 'aria-current': option.value === problem.name && 'true' });
    }
  }
  player.addEventListener('figurechange', show);
  show();
}
