import { keepsakes } from "../files/buttons.js";
import { attempt } from "../lib/announce.js";
import { confirmed } from "../lib/dialog.js";
import { button, h, named, section } from "../lib/dom.js";
import { openScreenLink, openSeatLink } from "./links.js";
import { offerForm, offersIn } from "./offers.js";
import { presence } from "./presence.js";
/** @import { Table } from "./table.js" */
/** @import { Seat } from "../types.js" */

/** @param {Table} table @param {Seat} seat */
async function relink(table, seat) {
  if (!(await confirmed(`Give ${seat.name} a new link? The old one will stop working.`, "Make a new link"))) return;
  const { token } = await table.call("POST", `/seats/${seat.id}/link`);
  openSeatLink(table, `New link for ${seat.name}`, token, "Whoever opens this takes the seat, with its characters.");
}

/** @param {Table} table @param {Seat} seat */
async function unseat(table, seat) {
  if (await confirmed(`Remove ${seat.name} from the table? Their characters pass to you.`, "Remove the seat")) {
    await table.call("DELETE", `/seats/${seat.id}`);
  }
}

/** @param {Table} table @param {Seat} seat */
function seatRow(table, seat) {
  return h("li.seat.listed", { key: seat.id },
    h("p", {}, named(seat.name), seat.id === table.view.me.id && " (you)", " ", presence(table, seat.id)),
    table.isGM && seat.role === "player" && h("div.row", {},
      button("New link", () => attempt(() => relink(table, seat)), ".small"),
      button("Remove", () => attempt(() => unseat(table, seat)), ".small")));
}

/** @param {Table} table */
function houseRules(table) {
  const rules = offersIn(table, "rules");
  if (rules.length > 0) return h("div.rules.card", {}, rules.map((offer) => offerForm(table, offer)));
  return h("ul.rules.card", {}, Object.entries(table.view.options).map(([name, value]) => {
    const rule = table.view.rules?.find((each) => each.name === name);
    return h("li.rule", {},
      h("p.listed", {}, h("strong", {}, rule?.label ?? name.replaceAll("-", " ")), h("span.setting", {}, value)),
      rule && h("p.aside", {}, rule.about));
  }));
}

/** Seats, links and house rules. @param {Table} table */
export function drawSettings(table) {
  const seats = table.view.seats.filter(({ role }) => role !== "screen");
  const ownLink = () => openSeatLink(table, "Your own link", table.token, "Open this on your other device. Keep it to yourself: whoever has it plays as you.");
  return [
    section("Seats",
      h("ul.card.stack", {}, seats.map((seat) => seatRow(table, seat))),
      h("div.tools", {},
        table.isGM && button("Big screen", () => attempt(() => openScreenLink(table))),
        button("Use another device", ownLink))),
    keepsakes(table),
    section("House rules", houseRules(table)),
    section("Odds", h("div.tools", {}, h("a.button", { href: `/odds?game=${table.view.engine}`, target: "_blank" }, "Look up the odds"))),
  ];
}
