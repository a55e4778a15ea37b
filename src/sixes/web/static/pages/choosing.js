// A guest's first character: the one that they named, or a ready-made one.
import { openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { drawError } from "../table/fields.js";
import { delays, offersIn, send } from "../table/offers.js";
/** @import { Table } from "../table/table.js" */
/** @import { Choice, OfferView } from "../view.js" */

/** @param {Table} table */
const offerToChoose = (table) => table.view.offers.find(({ verb }) => verb === "choose");

/** @param {Table} table @param {OfferView} offer @param {Choice} choice */
function candidate(table, offer, { value, label, hint }) {
  const [field] = offer.fields;
  const taken = !field.choices.some((open) => open.value === value);
  return h("button.chip", { type: "button", key: value, disabled: taken, onclick: () => send(table, offer, { [field.name]: value }) },
    h("bdi.chip-label", {}, label), taken && h("span.taken", {}, _("Taken")), h("small", { dir: "auto" }, hint));
}

/** Closed, it leaves the Play tab, which has both ways in. @param {Table} table */
function openChoosing(table) {
  // Everyone chooses at once, so those who are taken keep their places.
  const listed = offerToChoose(table)?.fields[0].choices ?? [];
  openDialog(_("Who will you play?"), (close) => {
    const offer = offerToChoose(table);
    if (!offer) return void close();
    const entry = table.entries.of(offer);
    return [
      h("div.offer", { "data-verb": offer.verb }, h("div.chips", {}, listed.map((choice) => candidate(table, offer, choice)))),
      drawError(entry),
      delays(table, entry),
      button(_("Make my own character"), close),
    ];
  });
}

/** A guest has typed their name. Where characters are ready-made, it is their own, and they choose. @param {Table} table @param {string} name */
export function joinAs(table, name) {
  const join = offersIn(table, "now").find(({ about, fields }) => !about && fields.some((field) => field.name === "name"));
  if (name && offerToChoose(table)) {
    if (join) table.entries.of(join).set("name", name);
    openChoosing(table);
  } else if (name && join) table.entries.of(join).send({ name });
}
