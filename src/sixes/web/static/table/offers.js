// Any offer can be drawn three ways: as a form, as a card that holds the form, or as a button that opens it.
import { confirmed, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { drawField, sendsAtOnce } from "./fields.js";
/** @import { Table } from "./table.js" */
/** @import { Answers, Child, Field, Offer } from "../types.js" */

/** A longer summary scrolls, so that its button stays in sight. */
const LONG_SUMMARY = 300;

/** Offers, less those drawn under another. @param {Table} table @param {(offer: Offer) => boolean} wanted */
export function offersWhere({ view }, wanted) {
  return view.offers.filter((offer) => wanted(offer) && !view.offers.some(({ id }) => id === offer.under));
}

/** @param {Table} table @param {string} group */
export const offersIn = (table, group) => offersWhere(table, (offer) => offer.group === group);

/** @param {Table} table @param {Offer} offer */
const alternativesTo = ({ view }, offer) => view.offers.filter(({ under }) => under === offer.id);

/** A view has this one in a short form. @param {Table} table @returns {Offer | null} */
export function undoOffer({ view: { undo, me }, log }) {
  if (!undo?.seats.includes(me.id)) return null;
  const prompt = log.lines.find((line) => line.change === undo.change && !line.secret)?.text ?? "";
  const form = { fields: [], summary: "", live: false, confirm: "" };
  return { id: undo.offer, verb: "undo", label: "Undo", prompt, group: "undo", about: null, under: null, ...form };
}

/** @param {Table} table @param {Offer} offer @param {Answers} [last] */
async function send(table, offer, last) {
  const draft = table.drafts.of(offer);
  if (draft.busy || (offer.confirm && !(await confirmed(offer.confirm, offer.label)))) return;
  draft.send(last);
}

/** @param {Table} table @param {Offer} offer */
export function offerForm(table, offer) {
  const draft = table.drafts.of(offer);
  const { fields, summary } = draft.form;
  const draw = (/** @type {Field} */ field) => drawField(field, draft, (last) => send(table, offer, last));
  // A field that sends the form comes last, after everything that could change its meaning.
  const instant = fields.filter(sendsAtOnce);
  const others = fields.filter((field) => !sendsAtOnce(field));
  const tucked = others.filter((field) => field.tucked);
  const gist = (/** @type {Field} */ field) =>
    [field.label.split(":")[0], ...field.choices.filter(({ value }) => value === draft.value(field)).map(({ label }) => label)].join(": ");
  const alternatives = alternativesTo(table, offer);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (instant.length === 0) send(table, offer);
  };
  return h("form.offer.stack", { key: offer.id, "data-verb": offer.verb, novalidate: true, onsubmit },
    offer.prompt && h("p.prompt", {}, offer.prompt),
    others.filter((field) => !field.tucked).map(draw),
    tucked.length > 0 && h("details.tucked", { open: tucked.some(({ name }) => name in draft.answers) },
      h("summary", {}, tucked.map(gist).join(" · ")), h("div.stack", {}, tucked.map(draw))),
    instant.map(draw),
    h("div.finish", {},
      summary && h("p.summary", { tabindex: summary.length > LONG_SUMMARY ? 0 : null }, summary),
      draft.error && h("p.error", { role: "alert" }, draft.error),
      instant.length === 0 && h("button.button.primary.big", { "aria-disabled": draft.busy }, offer.label),
      draft.sending && table.offline && h("p.aside", {}, "This will be sent as soon as the table is back."),
      alternatives.length > 0 && h("div.row", {}, alternatives.map((other) => offerButton(table, other)))));
}

/** @param {Table} table @param {Offer} offer */
export function offerCard(table, offer) {
  // Most chances are let pass, so their forms stay folded away.
  const body = offer.group === "chance"
    ? h("div.listed", {},
      h("div", {}, h("p", {}, offer.prompt), offer.fields.length === 0 && offer.summary && h("p.aside", {}, offer.summary)),
      h("div.row", {}, offerButtons(table, offer)))
    : offerForm(table, offer);
  return h("div.move.card.stack", { key: offer.id, "data-group": offer.group }, body);
}

/** @param {Table} table @param {Offer} offer */
export function openOffer(table, offer) {
  const draft = table.drafts.of(offer);
  const dialog = openDialog(offer.label, (close) => {
    const current = table.view.offers.find(({ id }) => id === offer.id);
    if (current) return offerForm(table, current);
    close();
    return null;
  });
  draft.onaccepted = () => dialog.close();
}

/** @param {Table} table @param {Offer} offer @param {Child} [label] @param {string} [look] */
export function offerButton(table, offer, label = offer.label, look = ".small") {
  const direct = offer.fields.length === 0;
  return h(`button.button${look}`, {
    type: "button",
    key: offer.verb,
    title: offer.prompt || null,
    "data-verb": offer.verb,
    "aria-haspopup": direct ? null : "dialog",
    "aria-disabled": direct && table.drafts.of(offer).busy,
    onclick: () => (direct ? send(table, offer) : openOffer(table, offer)),
  }, label);
}

/** A button for an offer, and one for each alternative to it. @param {Table} table @param {Offer} offer @param {string} [look] */
export function offerButtons(table, offer, look) {
  return [offer, ...alternativesTo(table, offer)].map((each) => offerButton(table, each, each.label, look));
}
