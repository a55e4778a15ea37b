import { h, named } from "../lib/dom.js";
import { portrait } from "../lib/portrait.js";
import { _ } from "../lib/words.js";
import { chips, hasOdds, sendsAtOnce } from "./choices.js";
import { drawError, gist } from "./fields.js";
import { delays, offerButton, offerButtons, offerCard, openOffer, send } from "./offers.js";
import { sheetBody } from "./sheet.js";
/** @import { Table } from "./table.js" */
/** @import { OfferView } from "../view.js" */

const IN_A_ROW = 4;

/** Whose roll it is has to be plain at a glance. @param {Table} table @param {OfferView} offer */
function asker(table, { about, prompt }) {
  const name = table.view.characters.find(({ id }) => id === about)?.name;
  const at = name ? prompt.indexOf(name) : -1;
  const words = name && at >= 0 ? [prompt.slice(0, at), named(name), prompt.slice(at + name.length)] : prompt;
  return h("div.asker", {}, name && portrait(table, about), h("p", {}, words));
}

/** @param {Table} table @param {OfferView} offer */
function knockCard(table, offer) {
  const inUse = table.view.connected.some((seat) => offer.id.endsWith(`:${seat}`) && !table.view.beside_gm.includes(seat));
  return h("div.queued.knock", { key: offer.id },
    asker(table, offer),
    h("div.row", {}, offerButtons(table, offer)),
    inUse && h("p.error", {}, _("That seat is connected right now, so this may be someone else.")));
}

/** @param {Table} table @param {OfferView} offer */
function broughtCard(table, offer) {
  const sheet = table.view.brought.find(({ id }) => offer.id === `approve:${id}`);
  return h("div.move.card.stack", { key: offer.id, "data-group": offer.group },
    h("p.prompt", {}, offer.prompt),
    sheet && h("div.sheet.card", { role: "group", "aria-label": _("{name}’s sheet", { name: sheet.name }) },
      h("div.sheet-head", {}, h("h3", {}, named(sheet.name)), table.game.badge(sheet)), sheetBody(table, sheet, null)),
    h("div.row", {}, offerButton(table, offer, offer.label, ".primary"), offerButtons(table, offer, "").slice(1)));
}

/** A roll that one tap settles is a row of its chances, with the rest of its form in a menu. @param {Table} table @param {OfferView} offer */
export function waitingCard(table, offer) {
  if (offer.verb === "admit") return knockCard(table, offer);
  if (offer.verb === "approve") return broughtCard(table, offer);
  const quick = offer.fields.find((field) => sendsAtOnce(field) && hasOdds(field) && field.choices.length <= IN_A_ROW);
  if (!quick) return offerCard(table, offer);
  const entry = table.entries.of(offer);
  entry.refresh();
  const { fields } = entry.form;
  const chances = fields.find(({ name }) => name === quick.name) ?? quick;
  const set = fields.filter((field) => !field.instant && entry.value(field).length > 0);
  const more = { type: "button", "aria-haspopup": "dialog", "aria-label": _("Other answers"), onclick: () => openOffer(table, offer) };
  return h("form.queued", { key: offer.id, "data-verb": offer.verb, "data-stale": entry.stale },
    asker(table, offer),
    h("div.answers", { role: "group", "aria-label": entry.titled(chances.label) },
      chips(chances, entry, (last) => send(table, offer, last)),
      h("button.chip.more", more, "…")),
    set.length > 0 && h("p.aside", {}, set.map((field) => gist(field, entry)).join(" · ")),
    drawError(entry),
    delays(table, entry));
}
