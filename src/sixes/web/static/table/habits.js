/** @import { Table } from "./table.js" */
/** @import { Value } from "../types.js" */

const MOST_HABITS = 200;

/** Answers that outlast their form, on this device: those that stick, and those used lately. */
export class Habits {
  #kept;
  #values;

  /** @param {Table} table */
  constructor(table) {
    this.#kept = table.remembered("habits", /** @type {[string, Value][]} */ ([]));
    this.#values = new Map(this.#kept.get());
  }

  /** @param {unknown[]} key */
  get(key) {
    return this.#values.get(JSON.stringify(key));
  }

  /** @param {unknown[]} key @param {Value} value */
  set(key, value) {
    const name = JSON.stringify(key);
    const others = this.#kept.get().filter(([other]) => other !== name);
    this.#values = new Map([...others.slice(1 - MOST_HABITS), [name, value]]);
    this.#kept.set([...this.#values]);
  }
}
