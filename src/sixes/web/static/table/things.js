// Gear with its counts, the party's stash, and those who have retired.
import { attempt, toast } from "../lib/announce.js";
import { newKey } from "../lib/api.js";
import { h, loadStyle, named, section } from "../lib/dom.js";
import { portrait } from "../lib/portrait.js";
import { _, labelOf, pgettext } from "../lib/words.js";
import { drawError } from "./fields.js";
import { offerButton, openOffer, send } from "./offers.js";
/** @import { Table } from "./table.js" */
/** @import { Child } from "../types.js" */
/** @import { OfferView, SheetView, Thing } from "../view.js" */

/** @type {Promise<unknown> | undefined} */
let styled;

/** @param {Child[]} rows */
function drawList(rows) {
  styled ??= loadStyle("/static/css/things.css");
  return h("ul.things", {}, rows);
}

/** @param {Thing[]} things @param {(name: string) => string} label @param {(thing: Thing, label: string) => Child} controls */
const drawThings = (things, label, controls) => drawList(things.map((thing) =>
  h("li", { key: thing.name }, h("span.thing", { dir: "auto" }, thing.count && [h("b", {}, String(thing.count)), " "], label(thing.name)), controls(thing, label(thing.name)))));

/** @param {string} text @param {string} label for those who cannot see which row it is on @param {() => unknown} onclick */
const onRow = (text, label, onclick) => h("button.button.small", { type: "button", "aria-label": label, onclick }, text);

/** @param {Table} table @param {OfferView | undefined} offer @param {Thing} thing */
function openFor(table, offer, { name }) {
  if (!offer) return toast(_("The game has moved on, and this can no longer be done."));
  table.entries.of(offer).set("item", name);
  openOffer(table, offer);
}

/** Every quick tap counts, so these do not wait for one another. @param {Table} table @param {string} offer @param {Thing} thing */
function step({ entries, outbox }, offer, { name }) {
  if (!entries.settling) outbox.post(`step:${offer}`, { key: newKey(), offer, answers: { item: name } });
}

/** @param {Table} table @param {SheetView} character @param {Thing} thing @param {string} name */
function ownersControls(table, { id, hidden }, thing, name) {
  const lower = () => {
    step(table, `spend:${id}`, thing);
    if ((thing.count ?? 1) === 1) table.entries.settle(); // the next row is about to take its place
  };
  const handOver = () => attempt(async () => openFor(table, await table.upkeep.find(id, `transfer:${id}`), thing));
  return h("span.thing-controls", {},
    onRow("−", _("One less: {name}", { name }), lower),
    onRow("+", _("One more: {name}", { name }), () => step(table, `gain:${id}`, thing)),
    !hidden && onRow(pgettext("gear", "Give"), _("Give {name}", { name }), handOver));
}

/** @param {Table} table @param {SheetView} character */
export const drawGear = (table, character) => character.things.length > 0 &&
  h("div.belongings", { key: "gear" }, h("p.label", {}, _("Gear")),
    drawThings(character.things, (name) => labelOf(character, "things", name), (thing, name) => ownersControls(table, character, thing, name)));

/** @param {Table} table @param {string} wanted */
const offered = ({ view }, wanted) => view.offers.find(({ id }) => id === wanted);

/** @param {Table} table */
function drawStash(table) {
  const { stash } = table.view;
  const label = (/** @type {string} */ name) => labelOf(table.view, "stash", name);
  const [take, spend] = [offered(table, "unstash"), offered(table, "spend-stash")];
  return stash.length > 0 && section(_("The stash"), h("div.stash.card", {}, drawThings(stash, label, (thing, name) => h("span.thing-controls", {},
    spend && onRow(pgettext("gear", "Spend"), _("Spend {name}", { name }), () => openFor(table, spend, thing)),
    take && onRow(pgettext("gear", "Take"), _("Take {name}", { name }), () => openFor(table, take, thing))))));
}

/** @param {Table} table */
function drawRetired(table) {
  const { retired } = table.view;
  const offer = offered(table, "unretire");
  const row = (/** @type {typeof retired[0]} */ { id, name, portrait: face }) => h("li", { key: id },
    portrait(table, id, face),
    h("span.thing", {}, named(name)),
    offer?.fields[0].choices.some(({ value }) => value === id) &&
      onRow(_("Bring back"), _("Bring back {name}", { name }), () => send(table, offer, { character: id })));
  return retired.length > 0 &&
    section(_("Retired"), h("div.retired.card", {}, drawList(retired.map(row)), offer && drawError(table.entries.of(offer))));
}

/** @param {Table} table @returns {Child} */
export function drawBaggage(table) {
  const award = offered(table, "award");
  return [award && table.view.characters.length > 0 && offerButton(table, award), drawStash(table), drawRetired(table)];
}
