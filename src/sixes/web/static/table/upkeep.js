import { redraw } from "../lib/dom.js";
import { Fetched } from "./fetched.js";
/** @import { Table } from "./table.js" */
/** @import { OfferView } from "../view.js" */

/** The offers that change a sheet, which are fetched only while someone is looking at them. */
export class Upkeep {
  /** @type {Map<string, Fetched<{offers: OfferView[]}>>} */
  #fetched = new Map();
  /** Each open fold, and whose it is. A player's own sheet is drawn twice. @type {Map<HTMLDetailsElement, string>} */
  #folds = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {string} who @param {HTMLDetailsElement} fold */
  toggled(who, fold) {
    this.#folds = new Map([...this.#folds.set(fold, who)].filter(([each]) => each.open && each.isConnected));
    redraw();
  }

  /** @param {string} who */
  isOpen(who) {
    return [...this.#folds].some(([fold, whose]) => whose === who && fold.isConnected);
  }

  /** To be called on each drawing. Null if that sheet is not this seat's to change. @param {string} who @returns {Fetched<{offers: OfferView[]}> | null} */
  of(who) {
    const { keeps, characters, seats, options } = this.table.view;
    if (!keeps.includes(who)) return null;
    const path = `/characters/${encodeURIComponent(who)}/upkeep`;
    const fetched = this.#fetched.get(who) ?? new Fetched((signal) => this.table.call("GET", path, undefined, signal));
    this.#fetched.set(who, fetched);
    fetched.follow(characters.find(({ id }) => id === who), seats, options);
    return fetched;
  }
}
