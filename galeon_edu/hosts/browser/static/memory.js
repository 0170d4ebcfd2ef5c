// A tablet closes a tab that takes too much memory, so the worker is refused first.

const MOST_MEMORY = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

/** @param {() => void} exhausted */
export function limitMemory(exhausted) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES <= MOST_MEMORY) return grow.call(this, pages);
    exhausted();
    throw new RangeError("out of memory");
  };
}
