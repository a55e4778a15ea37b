// What a sheet says, whether it is at the table, being brought to it or being printed.
import { h } from "../lib/dom.js";
import { _, labelOf } from "../lib/words.js";
import { drawGear } from "./things.js";
/** @import { Table } from "./table.js" */
/** @import { Child, Pick } from "../types.js" */
/** @import { SheetView } from "../view.js" */

/** @param {string} title @param {Child[]} items */
export function jottings(title, items) {
  return items.length > 0 &&
    h("div.belongings", { key: title }, h("p.label", {}, title), h("ul", {}, items.map((item) => h("li", { dir: "auto" }, item))));
}

/** @param {Table} table @param {SheetView} character @param {Pick | null} pick */
export function sheetBody(table, character, pick) {
  const [items, notes] = /** @type {const} */ (["gear", "notes"]).map((field) => character[field].map((each) => labelOf(character, field, each)));
  const gear = table.view.keeps.includes(character.id) ? drawGear(table, character) : jottings(_("Gear"), items);
  return [table.game.sheet(character, pick), gear, jottings(_("Notes"), notes)];
}
