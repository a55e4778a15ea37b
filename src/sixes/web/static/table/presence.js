import { drawAdvice, drawCause } from "../lib/advice.js";
import { openDialog } from "../lib/dialog.js";
import { h, named } from "../lib/dom.js";
import { _, allOf, joined, ngettext, pgettext, rich } from "../lib/words.js";
import { offerButton } from "./offers.js";
/** @import { Table } from "./table.js" */
/** @import { Awaited } from "../view.js" */

const MOST_NAMED = 3;

/** @param {Table} table @param {string} seat */
export function presence({ view }, seat) {
  const here = view.connected.includes(seat);
  // Translators: whether a player is connected: "here" or "away".
  return h("span.presence", { "data-here": here }, here ? _("here") : _("away"));
}

/** @param {Table} table @param {string} seat */
export const playedBy = ({ view }, seat) => view.characters.filter((each) => each.seat === seat && !each.npc).map(({ name }) => name);

/** The GM's seat starts with a name of ours. @param {{name: string, role: string}} seat */
export const seatName = ({ name, role }) => (role === "gm" && name === "GM" ? _("GM") : name);

/** Everyone awaited, this seat first. The GM also sees who has no character yet. @param {Table} table @returns {Awaited[]} */
function awaited({ view, isGM }) {
  const { waiting, seats, characters, retired, me } = view;
  const unmade = seats
    .filter(({ id, role }) => isGM && role === "player" && ![...characters, ...retired, ...waiting].some(({ seat }) => seat === id))
    .map(({ id, name }) => ({ seat: id, who: name, text: _("to make a character") }));
  return [...waiting, ...unmade].sort((a, b) => Number(b.seat === me.id) - Number(a.seat === me.id));
}

/** @param {Table} table @param {Awaited} one */
function whoIs({ view }, { seat, who }) {
  const name = named(who);
  if (seat === view.me.id) return rich("{name} (you)", { name });
  return view.connected.includes(seat) ? name : rich("{name} (away)", { name });
}

/** "Ann, Bo and Cy to roll", or "Ann, Bo and 4 more to roll". @param {Table} table @param {Awaited[]} alike */
function drawDeed(table, alike) {
  const shown = alike.length > MOST_NAMED ? alike.slice(0, MOST_NAMED - 1) : alike;
  const rest = shown === alike ? [] : [ngettext("{n} more", "{n} more", alike.length - shown.length)];
  // Translators: {who} is one name or several, and {deed} is such as "to roll". Add a colon or brackets if they help.
  return rich("{who} {deed}", { who: allOf([...shown.map((one) => whoIs(table, one)), ...rest]), deed: alike[0].text });
}

/** @param {Table} table */
function openAwaited(table) {
  openDialog(_("Waiting for"), () => {
    const rows = awaited(table).map((one) => h("li", {}, drawDeed(table, [one])));
    if (rows.length === 0) return h("p", {}, _("Nobody. Play on!"));
    const nudge = table.view.offers.find(({ verb }) => verb === "nudge");
    const latest = table.log.lines.filter(({ secret }) => !secret).pop();
    return [
      h("ul.stack", {}, rows),
      nudge && offerButton(table, nudge, nudge.label, ""),
      latest?.kind === "nudged" && h("p.aside", { role: "status" }, latest.text),
    ];
  });
}

/** @param {Table} table */
function drawOutage(table) {
  if (!table.cutOff) return h("p.offline", {}, _("Reconnecting… nothing you typed is lost."));
  const hint = table.cause ? _("The table can’t be opened just now.") : _("Reconnecting… Check the Wi-Fi, and that Sixes is running.");
  if (table.view.me.role === "screen") return h("p.offline", {}, hint);
  const advise = () => (table.cause ? drawCause(table.cause) : drawAdvice());
  const onclick = () => openDialog(_("The table can’t be reached"), (close) => (table.offline ? advise() : void close()));
  return h("button", { type: "button", "aria-haspopup": "dialog", onclick }, h("p.offline", {}, hint, " ", h("u", {}, _("More to try"))));
}

/** Who the table is waiting for; or, when it is waiting for nobody, who is here. @param {Table} table */
export function drawWaiting(table) {
  const { seats, connected, me } = table.view;
  if (table.offline) return drawOutage(table);
  const all = awaited(table);
  if (all.length === 0) {
    const here = seats.filter(({ id, role }) => role !== "screen" && connected.includes(id));
    const names = joined(here.map(({ id, name, role }) => named((role === "player" && playedBy(table, id)[0]) || seatName({ name, role }))), ", ");
    return h("p.company", {}, here.length > 0 ? rich("Here: {names}", { names }) : _("Here: nobody yet"));
  }
  const deeds = [...new Set(all.map(({ text }) => text))].map((deed) => all.filter(({ text }) => text === deed));
  const listed = joined(deeds.map((alike) => drawDeed(table, alike)), pgettext("between those who are awaited", "; "));
  // Translators: {deeds} is one or more of "{who} {deed}", as in "Waiting for Ann and Bo to roll; GM to answer".
  const line = h("p.awaited", { "data-mine": all[0].seat === me.id }, rich("Waiting for {deeds}", { deeds: listed }));
  return me.role === "screen" ? line : h("button", { type: "button", "aria-haspopup": "dialog", onclick: () => openAwaited(table) }, line);
}
