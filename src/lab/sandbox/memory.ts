const PAGE_BYTES = 65_536;

const { prototype } = WebAssembly.Memory;
// eslint-disable-next-line @typescript-eslint/unbound-method -- called on its memory below
const { grow } = prototype;

/** Caps every WebAssembly memory in this worker. The runtimes then see an allocation fail. */
export function capMemory(bytes: number): void {
  prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > bytes) throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}
