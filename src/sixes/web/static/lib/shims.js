// What the page uses that the oldest browsers on the floor lack. Each is declared in eslint.config.js and shimmed.d.ts.

/** @param {object} owner @param {string} name @param {Function} value */
function supply(owner, name, value) {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/** @typedef {(item: unknown, at: number, items: unknown[]) => unknown} Test */

/** @this {ArrayLike<unknown>} @param {number} index */
function at(index) {
  return this[index < 0 ? this.length + index : index];
}

/** @this {unknown[]} @param {Test} test */
function findLastIndex(test) {
  let index = this.length - 1;
  while (index >= 0 && !test(this[index], index, this)) index -= 1;
  return index;
}

/** @this {unknown[]} @param {Test} test */
function findLast(test) {
  return this[findLastIndex.call(this, test)];
}

/** @param {number} wait */
function timeout(wait) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), wait);
  return controller.signal;
}

supply(Array.prototype, "at", at);
supply(String.prototype, "at", at);
supply(Array.prototype, "findLast", findLast);
supply(Array.prototype, "findLastIndex", findLastIndex);
supply(AbortSignal, "timeout", timeout);
supply(window, "reportError", console.error);
