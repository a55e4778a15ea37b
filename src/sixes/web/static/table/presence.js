import { openDialog } from "../lib/dialog.js";
import { h, named } from "../lib/dom.js";
/** @import { Table } from "./table.js" */
/** @import { Awaited } from "../types.js" */

const MOST_NAMED = 3;

/** @param {Table} table @param {string} seat */
export function presence({ view }, seat) {
  const here = view.connected.includes(seat);
  return h("span.presence", { "data-here": here }, here ? "here" : "away");
}

/** Everyone awaited, this seat first. The GM also sees who has no character yet. @param {Table} table @returns {Awaited[]} */
function awaited({ view, isGM }) {
  const { waiting, seats, characters, me } = view;
  const unmade = seats
    .filter(({ id, role }) => isGM && role === "player" && ![...characters, ...waiting].some(({ seat }) => seat === id))
    .map(({ id, name }) => ({ seat: id, who: name, text: "to make a character" }));
  return [...waiting, ...unmade].sort((a, b) => Number(b.seat === me.id) - Number(a.seat === me.id));
}

/** @param {Table} table @param {Awaited} one */
function whoIs({ view }, { seat, who }) {
  return [named(who), seat === view.me.id ? " (you)" : !view.connected.includes(seat) && " (away)"];
}

/** "Ann, Bo and Cy to roll", or "Ann, Bo and 4 more to roll". @param {Table} table @param {Awaited[]} alike */
function drawDeed(table, alike) {
  const shown = alike.length > MOST_NAMED ? alike.slice(0, MOST_NAMED - 1) : alike;
  const names = [...shown.map((one) => whoIs(table, one)), ...(shown === alike ? [] : [`${alike.length - shown.length} more`])];
  return [names.map((name, at) => [at > 0 && (at === names.length - 1 ? " and " : ", "), name]), ` ${alike[0].text}`];
}

/** @param {Table} table */
function openAwaited(table) {
  openDialog("Waiting for", () => {
    const rows = awaited(table).map((one) => h("li", {}, whoIs(table, one), ` ${one.text}`));
    return rows.length > 0 ? h("ul.stack", {}, rows) : h("p", {}, "Nobody. Play on!");
  });
}

/** Who the table is waiting for; or, when it is waiting for nobody, who is here. @param {Table} table */
export function drawWaiting(table) {
  const { seats, connected, me } = table.view;
  if (table.offline) return h("p.offline", {}, "Reconnecting… nothing you typed is lost.");
  const all = awaited(table);
  if (all.length === 0) {
    const here = seats.filter(({ id, role }) => role !== "screen" && connected.includes(id));
    return h("p.company", {}, "Here: ", here.length > 0 ? here.map(({ name }, at) => [at > 0 && ", ", named(name)]) : "nobody yet");
  }
  const deeds = [...new Set(all.map(({ text }) => text))].map((deed) => all.filter(({ text }) => text === deed));
  const line = h("p.awaited", { "data-mine": all[0].seat === me.id }, "Waiting for ",
    deeds.map((alike, at) => [at > 0 && "; ", drawDeed(table, alike)]));
  return me.role === "screen" ? line : h("button", { type: "button", "aria-haspopup": "dialog", onclick: () => openAwaited(table) }, line);
}
