import { keepsakes } from "../files/buttons.js";
import { attempt } from "../lib/announce.js";
import { confirmed } from "../lib/dialog.js";
import { button, h, named, section } from "../lib/dom.js";
import { languageSwitch } from "../lib/language.js";
import { can } from "../lib/site.js";
import { sharersOf } from "../lib/storage.js";
import { _, allOf, labelOf, pgettext, rich } from "../lib/words.js";
import { soundSwitch } from "./calling.js";
import { openSeatLink } from "./links.js";
import { oddsLink } from "./odds-link.js";
import { offerButton, offerForm, offersIn } from "./offers.js";
import { playedBy, presence, seatName } from "./presence.js";
/** @import { Table } from "./table.js" */
/** @import { Seat } from "../view.js" */

/** @param {Table} table @param {Seat} seat */
async function relink(table, seat) {
  const { name } = seat;
  if (!(await confirmed(_("Give {name} a new link? The old one will stop working.", { name }), _("Make a new link")))) return;
  const { token } = await table.call("POST", `/seats/${seat.id}/link`);
  openSeatLink(table, _("New link for {name}", { name }), token, _("Whoever opens this takes the seat, with its characters."));
}

/** @param {Table} table @param {Seat} seat */
async function unseat(table, seat) {
  if (await confirmed(_("Remove {name} from the table? Their characters pass to you.", { name: seat.name }), _("Remove the seat"))) {
    await table.call("DELETE", `/seats/${seat.id}`);
  }
}

/** @param {Table} table @param {Seat} seat */
function seatRow(table, seat) {
  const [mine, name] = [seat.id === table.view.me.id, named(seatName(seat))];
  const cast = playedBy(table, seat.id);
  const plays = cast.length === 0
    ? seat.role === "player" && _("No character")
    : cast.some((each) => each !== seat.name) && rich("Plays {names}", { names: allOf(cast.map(named)) });
  return h("li.seat.listed", { key: seat.id },
    h("div", {},
      h("p", {}, mine ? rich("{name} (you)", { name }) : name, " ", presence(table, seat.id)),
      plays && h("p.aside", {}, plays)),
    mine && offersIn(table, "seat").map((offer) => offerButton(table, offer)),
    table.isGM && seat.role === "player" && h("div.row", {},
      can("invite") && button(_("New link"), () => attempt(() => relink(table, seat)), ".small"),
      button(pgettext("a seat, from the table", "Remove"), () => attempt(() => unseat(table, seat)), ".small")));
}

/** @param {Table} table */
function houseRules(table) {
  const rules = offersIn(table, "rules");
  if (rules.length > 0) return h("div.rules.card", {}, rules.map((offer) => offerForm(table, offer)));
  return h("ul.rules.card", {}, Object.entries(table.view.options).map(([name, value]) => {
    const rule = table.view.rules.find((each) => each.name === name);
    return h("li.rule", {},
      h("p.listed", {}, h("strong", {}, rule?.label ?? name), h("span.setting", {}, labelOf(table.view.setting, "options", value))),
      rule && h("p.aside", {}, rule.about));
  }));
}

/** Seats, links and house rules. @param {Table} table */
export function drawSettings(table) {
  const seats = table.view.seats.filter(({ role }) => role !== "screen");
  const ownLink = () =>
    openSeatLink(table, _("Your own link"), table.token, _("Scan this with your other device, and both play your seat. Keep it to yourself: whoever has it plays as you."));
  const share = () => {
    sharersOf(table.view).set([]);
    location.reload();
  };
  return [
    section(_("Seats"),
      h("ul.card.stack", {}, seats.map((seat) => seatRow(table, seat))),
      can("invite") && h("div.tools", {},
        table.isGM && button(_("Big screen"), () => attempt(async () => (await import("./screen-link.js")).openScreenLink(table))),
        button(_("Use another device"), () => (table.covers ? table.covers.pass({ tab: "table" }) : ownLink())))),
    section(_("This device"), h("div.row", {}, languageSwitch(), soundSwitch(), !table.shared && button(_("Add a player to this device"), share, ".small"))),
    keepsakes(table),
    section(_("House rules"), houseRules(table)),
    section(_("Odds"), h("div.tools", {}, oddsLink(table))),
  ];
}
