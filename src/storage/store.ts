import type { Format } from './format.ts';
import { keyOf, Slot, type SaveFault } from './slot.ts';

interface Subscription {
  readonly key: string;
  readonly store: object;
  readonly notify: () => void;
}

/** By key. All the stores of one format share a slot, and so share what could not be saved. */
const slots = new Map<string, Slot<unknown>>();
const subscriptions: Subscription[] = [];
const saveWatchers: (() => void)[] = [];

function slotOf<Data>(format: Format<Data>): Slot<Data> {
  if (slots.size === 0) followOtherTabs();
  const key = keyOf(format);
  if (!slots.has(key)) slots.set(key, new Slot(format as Format<unknown>));
  return slots.get(key) as Slot<Data>;
}

/** Tells of a change to one key, or with `null` to all of them. */
function announce(changed: string | null, author?: object): void {
  for (const [key, slot] of slots) if ((changed ?? key) === key) slot.read();
  for (const { key, store, notify } of subscriptions) {
    if ((changed ?? key) === key && store !== author) notify();
  }
  for (const watcher of saveWatchers) watcher();
}

/** A Reset has a channel of its own, as a tab's unsaved changes have no key to erase. */
let resets: BroadcastChannel | undefined;

function followOtherTabs(): void {
  window.addEventListener('storage', ({ key }) => {
    announce(key);
  });
  // A page that comes back with the Back button has missed those events.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted) announce(null);
  });
  try {
    resets = new BroadcastChannel('hanoi-unfolded:reset');
    resets.onmessage = () => {
      for (const slot of slots.values()) slot.forget();
      announce(null);
    };
  } catch {
    // Firefox refuses a channel where storage is blocked, and nothing can be written back there.
  }
}

/**
 * One format's value in the browser's storage. A save that fails stays in memory, and the page's
 * `<SaveWarning>` tells the reader, so the caller has nothing to handle.
 *
 *     const scores = new Store(BEST_SCORES);
 *     scores.subscribe(draw);
 *     draw(scores.update((best) => ({ ...best, 3: 7 })));
 */
export class Store<Data> {
  readonly #key: string;
  readonly #slot: Slot<Data>;

  constructor(format: Format<Data>) {
    this.#key = keyOf(format);
    this.#slot = slotOf(format);
  }

  get status(): SaveFault | 'saving' {
    return this.#slot.fault ?? 'saving';
  }

  get text(): string | null {
    return this.#slot.text;
  }

  read(): Data {
    return this.#slot.read();
  }

  /** `change` is given the latest value. If it returns that same value, nothing is written. */
  update(change: (data: Data) => Data): Data {
    const data = this.#slot.update(change);
    announce(this.#key, this);
    return data;
  }

  /**
   * Calls `listener` when anything but this store may have changed the value: another tab, another
   * store of this page, Import or Reset. After Reset the value is the format's `empty` itself.
   * A listener shows the value, and does not save.
   */
  subscribe(listener: (data: Data) => void): void {
    const notify = () => {
      listener(this.read());
    };
    subscriptions.push({ key: this.#key, store: this, notify });
  }
}

/** Erases these formats from storage, readable or not, and from the memory of every tab. */
export function resetStores(formats: readonly Format<unknown>[]): void {
  for (const slot of formats.map(slotOf)) {
    slot.forget();
    slot.overwrite();
  }
  resets?.postMessage('reset');
  announce(null);
}
