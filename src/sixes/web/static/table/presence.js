import { h, named } from "../lib/dom.js";
/** @import { Table } from "./table.js" */

/** @param {Table} table @param {string} seat */
export function presence({ view }, seat) {
  const here = view.connected.includes(seat);
  return h("span.presence", { "data-here": here }, here ? "here" : "away");
}

/** Who the table is waiting for; or, when it is waiting for nobody, who is here. @param {Table} table */
export function drawWaiting(table) {
  const { waiting, seats, connected, me } = table.view;
  if (table.offline) return h("p.offline", {}, "Reconnecting… nothing you typed is lost.");
  if (waiting.length === 0) {
    const here = seats.filter(({ id, role }) => role !== "screen" && connected.includes(id));
    return h("p.company", {}, "Here: ", here.length > 0 ? here.map(({ name }, at) => [at > 0 && ", ", named(name)]) : "nobody yet");
  }
  const mineFirst = [...waiting].sort((a, b) => Number(b.seat === me.id) - Number(a.seat === me.id));
  return h("p.awaited", { "data-mine": mineFirst[0].seat === me.id }, "Waiting for ",
    mineFirst.map(({ seat, who, text }, at) => [
      at > 0 && "; ",
      named(who),
      seat === me.id ? " (you)" : !connected.includes(seat) && " (away)",
      ` ${text}`,
    ]));
}
