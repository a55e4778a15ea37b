// The type check knows ES2021, which the whole floor has, and beyond it only what shims.js supplies.

interface Array<T> {
  at(index: number): T | undefined;
  findLast<S extends T>(test: (item: T, at: number, items: T[]) => item is S): S | undefined;
  findLast(test: (item: T, at: number, items: T[]) => unknown): T | undefined;
  findLastIndex(test: (item: T, at: number, items: T[]) => unknown): number;
}

interface String {
  at(index: number): string | undefined;
}
