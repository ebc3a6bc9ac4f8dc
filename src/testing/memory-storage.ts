/** For tests: a stand-in for `localStorage`, which refuses to write while `full` is set. */
export function memoryStorage(entries: Record<string, string> = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    full: false,
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => void items.delete(key),
    setItem(key: string, text: string) {
      if (this.full) throw new DOMException('No room', 'QuotaExceededError');
      items.set(key, text);
    },
  };
}
