/** A growing list of 32-bit integers. Millions of them take a fraction of an array's memory. */
export class Column {
  length = 0;
  #items = new Int32Array(256);

  push(item: number): void {
    if (this.length === this.#items.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.#items);
      this.#items = larger;
    }
    this.#items[this.length++] = item;
  }

  at(index: number): number {
    return this.#items[index] ?? 0;
  }
}

/** The indexes from 0 up to but not including `length`. */
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
