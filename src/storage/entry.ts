import type { Format } from './format.ts';
import { Store } from './store.ts';

/**
 * Ties a widget to one entry of a stored record, and gives the way to save it, or with `undefined`
 * to remove it. `show` is called with the entry now, if there is one, and whenever another tab,
 * Import or Reset changes it. A save from a widget that has not yet heard of such a change is
 * dropped, and the widget is shown the change.
 *
 *     const save = followEntry(SAVED_GAMES, 'play', (game) => draw(game ?? fresh));
 */
export function followEntry<Value>(
  format: Format<Readonly<Record<string, Value | undefined>>>,
  name: string,
  show: (value: Value | undefined) => void,
): (value: Value | undefined) => void {
  const store = new Store(format);
  let known: string | undefined;

  /** Says whether the entry had changed. */
  function catchUp(): boolean {
    const value = store.read()[name];
    if (JSON.stringify(value) === known) return false;
    known = JSON.stringify(value);
    show(value);
    return true;
  }

  catchUp();
  store.subscribe(catchUp);
  return (value) => {
    if (catchUp() || JSON.stringify(value) === known) return;
    known = JSON.stringify(value);
    store.update((entries) => {
      const others = Object.entries(entries).filter(([other]) => other !== name);
      return Object.fromEntries(value === undefined ? others : [...others, [name, value]]);
    });
  };
}
