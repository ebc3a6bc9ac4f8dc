import { runKey } from '../../player/setup.ts';
import { EXPLORER_HINT } from '../../storage/explorer-hint.ts';
import { Store } from '../../storage/store.ts';
import { requireElement } from '../base/dom.ts';
import type { HanoiPlayer } from '../player/element.ts';

/** Shows the hint until the reader has dismissed it or taken a step, on this visit or another. */
export function offerFirstHint(hint: HTMLElement, player: HanoiPlayer): void {
  const isDone = new Store(EXPLORER_HINT);
  const { dataset } = document.documentElement;
  requireElement(player, '.narration').append(hint);
  isDone.subscribe((done) => {
    if (done) delete dataset.firstVisit;
  });

  function dismiss(): void {
    delete dataset.firstVisit;
    // This is not worth a warning that it could not be saved.
    if (!isDone.fault) isDone.update(() => true);
  }
  requireElement(hint, 'button').addEventListener('click', () => {
    dismiss();
    player.focus({ preventScroll: true });
  });

  let before = player.setup;
  player.addEventListener('figurechange', () => {
    if (dataset.firstVisit === undefined) return;
    const { setup } = player;
    if (setup.step !== before.step && runKey(setup) === runKey(before)) dismiss();
    before = setup;
  });
}
