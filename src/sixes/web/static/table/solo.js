// The oracle, prompts and the journal stay among the rare tools, until a table shows that it wants them.
import { h } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { offerButton } from "./offers.js";
/** @import { Table } from "./table.js" */

/** Their verbs, which are also their lines' kinds. */
const SOLO = ["oracle", "prompt", "journal"];

/** The offers to keep in sight: for someone alone, or where one was used lately. @param {Table} table */
export function soloOffers({ view, log }) {
  const alone = (view.alone || view.seats.length === 1) && view.characters.some(({ npc }) => !npc);
  return alone || log.lines.some(({ kind }) => SOLO.includes(kind)) ? view.offers.filter(({ verb }) => SOLO.includes(verb)) : [];
}

/** The last line that each page had when one of the buttons was pressed. @type {WeakMap<Table, number>} */
const pressedAt = new WeakMap();

/** The answer comes under the buttons, which may be at the foot of a phone. @param {Table} table */
function showAnswer(table) {
  const answer = table.log.lines.find(({ id, kind }) => id > (pressedAt.get(table) ?? Infinity) && SOLO.includes(kind));
  if (!answer) return;
  pressedAt.delete(table);
  queueMicrotask(() => document.querySelector(`.tray [data-kind="${answer.kind}"]`)?.scrollIntoView({ block: "nearest" }));
}

/** @param {Table} table */
export function drawSolo(table) {
  showAnswer(table);
  const buttons = soloOffers(table).map((offer) => offerButton(table, offer));
  const onclick = () => pressedAt.set(table, table.log.lastId);
  return buttons.length > 0 && h("div.solo", { key: "solo", role: "group", "aria-label": _("With no GM"), onclick }, buttons);
}
