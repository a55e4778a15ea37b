// A strip of fixed height above the GM's waiting rolls, so that a decision can come and go without moving them.
import { openDialog } from "../lib/dialog.js";
import { h, named } from "../lib/dom.js";
import { portrait } from "../lib/portrait.js";
import { _, rich } from "../lib/words.js";
import { hasDice, rolledBy } from "./line.js";
import { offerButtons, offerCard, offersIn } from "./offers.js";
import { unsettledRolls } from "./roll-card.js";
import { toneOf } from "./sides.js";
/** @import { Table } from "./table.js" */
/** @import { OfferView } from "../view.js" */

/** @param {Table} table @param {OfferView} offer */
export const lapses = (table, { verb }) => table.isGM && Boolean(table.game.passing?.includes(verb));

/** @param {Table} table */
const decisions = (table) => offersIn(table, "chance").filter((offer) => lapses(table, offer));

/** The one from the latest roll, or else one that a waiting roll would end. @param {Table} table */
function pressing(table) {
  const roll = table.log.lines.filter((line) => hasDice(line) && !table.log.tumbling.has(line.id)).pop();
  const rolled = table.view.characters.filter((character) => roll && rolledBy(roll, character)).map(({ id }) => id);
  const rolling = unsettledRolls(table).flatMap(({ sides }) => sides.map(({ who }) => who));
  const all = decisions(table);
  return [...rolled, ...rolling].map((who) => all.find(({ about }) => about === who)).find(Boolean);
}

/** @param {Table} table */
function openAll(table) {
  openDialog(_("Still to decide"), (close) => {
    const all = decisions(table);
    return all.length > 0 ? all.map((offer) => offerCard(table, offer)) : void close();
  });
}

/** @param {Table} table */
function latestResult(table) {
  const { log } = table;
  const roll = log.lines.filter((line) => line.roll?.verdict && !line.undone && !log.tumbling.has(line.id)).pop()?.roll;
  if (!roll) return h("p.aside.result", {}, _("How the latest roll went will show here."));
  const [{ who, name = "" }] = roll.sides;
  const verdict = h("strong.verdict", { "data-tone": toneOf(table, roll) }, roll.verdict);
  // Translators: {verdict} is such as "Success".
  return [portrait(table, who), h("p.result", {}, rich("{name}’s roll: {verdict}", { name: named(name), verdict }))];
}

/** The id of the decision that was last drawn. @type {string | undefined} */
let drawn;

/** @param {Table} table */
export function drawLapsing(table) {
  const offer = pressing(table);
  if (drawn && offer && offer.id !== drawn) table.entries.settle();
  drawn = offer?.id;
  const count = decisions(table).length - (offer ? 1 : 0);
  const all = { type: "button", "aria-haspopup": "dialog", "aria-label": _("From earlier rolls ({count})", { count }), onclick: () => openAll(table) };
  return h("div.strip", { "data-due": Boolean(offer) },
    offer
      ? [portrait(table, offer.about), h("div.decision", { key: offer.id }, h("p", { title: offer.prompt }, offer.prompt), h("div", {}, offerButtons(table, offer)))]
      : latestResult(table),
    h("button.button.small.more", { ...all, "data-none": count === 0 }, `+${count}`));
}
