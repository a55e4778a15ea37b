// Any offer can be drawn three ways: as a form, as a card that holds the form, or as a button that opens it.
// One whose form is fetched is a button until it is opened.
import { attempt } from "../lib/announce.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { button, h, redraw } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { hasOdds, sendsAtOnce } from "./choices.js";
import { drawError, drawField, gist } from "./fields.js";
/** @import { Entry } from "./entries.js" */
/** @import { Table } from "./table.js" */
/** @import { Answers, Child } from "../types.js" */
/** @import { Field, OfferView } from "../view.js" */

/** A longer summary scrolls, so that its button stays in sight. */
const LONG_SUMMARY = 300;
/** Verbs whose forms are for writing at length, in Markdown. */
const WRITING = ["scene", "handout", "rewrite", "annotate", "tip"];
/** Verbs that add random tables, which are previewed first. */
const PASTING = ["table", "reserve"];

/** A player takes a roll back from the roll's own card. @param {Table} table @param {OfferView} offer */
export const goesOnRoll = ({ isGM, game, view }, { verb, group, about }) =>
  !isGM && verb === game.withdrawing && group === "chance" && Boolean(game.unsettled?.(view).some(({ sides }) => sides[0].who === about));

/** Offers, less those drawn under another or on a roll. @param {Table} table @param {(offer: OfferView) => boolean} wanted */
export function offersWhere(table, wanted) {
  const { offers } = table.view;
  return offers.filter((offer) => wanted(offer) && !goesOnRoll(table, offer) && !offers.some(({ id }) => id === offer.under));
}

/** @param {Table} table @param {string} group */
export const offersIn = (table, group) => offersWhere(table, (offer) => offer.group === group);

/** The list that an offer came in, as it now stands. @param {Table} table @param {OfferView} offer */
const listOf = ({ view, upkeep }, { group, about }) => (group === "sheet" && about ? (upkeep.of(about)?.value?.offers ?? []) : view.offers);

/** @param {Table} table @param {OfferView} offer */
const alternativesTo = (table, offer) => listOf(table, offer).filter(({ under }) => under === offer.id);

/** A view has this one in a short form. @param {Table} table @returns {OfferView | null} */
export function undoOffer({ view: { undo, me }, log }) {
  if (!undo?.seats.includes(me.id)) return null;
  const prompt = log.lines.find((line) => line.change === undo.change && !line.secret)?.text ?? "";
  const confirm = prompt ? _("Take this back? “{line}”", { line: prompt }) : _("Take back the latest change?");
  const form = { fields: [], summary: "", live: false, fetched: false, confirm };
  return { id: undo.offer, verb: "undo", label: _("Undo"), prompt, group: "undo", about: null, under: null, ...form };
}

/** @param {Table} table @returns {OfferView | undefined} */
export function redoOffer(table) {
  const [offer] = offersIn(table, "undo");
  if (!offer) return undefined;
  return { ...offer, confirm: offer.prompt ? _("Bring this back? “{line}”", { line: offer.prompt }) : _("Bring back what was last undone?") };
}

/** @param {Table} table @param {OfferView} offer @param {Answers} [last] */
export async function send(table, offer, last) {
  const entry = table.entries.of(offer);
  if (offer.covered && table.covers && !entry.busy) return table.covers.pass({ offer });
  if (entry.busy || (offer.confirm && !(await confirmed(offer.confirm, offer.label, entry.titled(offer.label))))) return;
  entry.send(last);
}

/** What the connection means for this form. @param {Table} table @param {Entry} entry */
export function delays(table, entry) {
  if (entry.sending) return table.offline && h("p.aside", {}, _("This will be sent as soon as the table is back."));
  const { fields, summary } = entry.form;
  const blank = entry.stale && (summary !== "" || fields.some(hasOdds));
  return blank && table.offline && h("p.aside", {}, _("The chances will show when the table is back."));
}

/** @param {Table} table @param {OfferView} offer @param {boolean} [roomy] as in a dialog */
function openForm(table, offer, roomy = false) {
  const entry = table.entries.of(offer);
  entry.refresh();
  const { fields, summary } = entry.form;
  const draw = (/** @type {Field} */ field) => drawField(field, entry, (last) => send(table, offer, last), roomy);
  // A field that sends the form comes last, after everything that could change its meaning.
  const instant = fields.filter(sendsAtOnce);
  // The action's box stands beside the button, so that both fit above a keyboard.
  const action = fields.find(({ name }) => name === "action");
  const others = fields.filter((field) => !sendsAtOnce(field) && field !== action);
  // What is remembered seldom needs a tap, and a card is short of room.
  const tucked = others.filter((field) => field.tucked || (field.sticky_by && !roomy));
  const alternatives = alternativesTo(table, offer);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (instant.length === 0) send(table, offer);
  };
  return h("form.offer.stack", { key: offer.id, "data-verb": offer.verb, "data-stale": entry.stale, novalidate: true, onsubmit },
    offer.prompt && h("p.prompt", {}, offer.prompt),
    others.filter((field) => !tucked.includes(field)).map(draw),
    tucked.length > 0 && h("details.tucked", { open: tucked.some(({ name }) => name in entry.answers) },
      h("summary", {}, tucked.map((field) => gist(field, entry)).join(" · ")), h("div.stack", {}, tucked.map(draw))),
    summary && h("p.summary", { tabindex: summary.length > LONG_SUMMARY ? 0 : null }, summary),
    offer.fetched && entry.fetched?.notice(),
    h("div.sending", {},
      action && draw(action),
      instant.map(draw),
      instant.length === 0 && !entry.unknown && h("button.button.primary.big", { "aria-disabled": entry.busy }, offer.label),
      alternatives.map((other) => offerButton(table, other))),
    drawError(entry),
    delays(table, entry));
}

/** @param {Table} table @param {OfferView} offer */
function writingForm(table, offer) {
  const entry = table.entries.of(offer);
  entry.refresh();
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send(table, offer);
  };
  const drop = async () => {
    if (await confirmed(_("Drop all that you have not saved here?"), _("Drop it"))) entry.dropDraft();
  };
  return h("form.offer.writing", { key: offer.id, "data-verb": offer.verb, novalidate: true, onsubmit },
    h("p.aside", {}, _("Markdown works here: **bold**, *italic*, # heading, - list, 1. list, > quotation. Links and HTML stay plain text.")),
    entry.fetched?.notice(),
    h("div.leaves", {}, entry.form.fields.map((field) =>
      h("div.leaf", { key: field.name, "data-kind": field.kind }, drawField(field, entry, () => {}, true)))),
    h("div.saving", {},
      drawError(entry),
      delays(table, entry),
      !entry.unknown && h("button.button.primary.big", { "aria-disabled": entry.busy }, _("Save")),
      button(_("Drop my changes"), drop, ".small"),
      h("p.aside", {}, _("If you close this, your draft is kept on this device."))));
}

/** @param {Table} table @param {OfferView} offer */
function foldedForm(table, offer) {
  return h("div.listed", {},
    h("div.pitched", {}, h("p.pitch", {}, offer.prompt), offer.fields.length === 0 && offer.summary && h("p.aside", {}, offer.summary)),
    h("div.row", {}, offerButtons(table, offer)));
}

/** @param {Table} table @param {OfferView} offer */
export const offerForm = (table, offer) => (offer.fetched ? foldedForm : openForm)(table, offer);

/** @param {Table} table @param {OfferView} offer */
export function offerCard(table, offer) {
  // Most chances are let pass, so their forms stay folded away.
  const body = (offer.group === "chance" ? foldedForm : offerForm)(table, offer);
  return h("div.move.card.stack", { key: offer.id, "data-group": offer.group }, body);
}

/** What a dialog holds once its offer has gone from under someone's typing. @param {string[]} words @param {() => void} close */
const lapsed = (words, close) => [
  h("p.error", { role: "alert" }, _("The game has moved on, and this can no longer be done. What you typed is kept for the next time.")),
  words.map((text) => h("p.kept", { dir: "auto" }, text)),
  h("div.row", {}, button(_("Carry on"), close)),
];

/** @param {Table} table @param {OfferView} offer */
export function openOffer(table, offer) {
  const entry = table.entries.of(offer);
  [entry.fetched, entry.error] = [null, ""];
  if (offer.verb === "portrait") return void attempt(async () => (await import("./faces.js")).openFaces(table, offer, () => delays(table, entry)));
  if (PASTING.includes(offer.verb)) return void attempt(async () => (await import("../files/random-tables.js")).openPaste(table, offer));
  /** Noted while the form is drawn, since its successor takes them over. @type {string[]} */
  let words = [];
  const writing = WRITING.includes(offer.verb);
  const dialog = openDialog(entry.titled(offer.label), (close) => {
    const current = listOf(table, offer).find(({ id }) => id === offer.id);
    if (current) return writing ? writingForm(table, current) : openForm(table, current, true);
    if (words.length > 0 && !entry.sending) return lapsed(words, close);
    close();
    return null;
  });
  dialog.classList.toggle("editor", writing);
  // The button that opened it says whether a draft is left.
  if (writing) dialog.addEventListener("close", redraw);
  const noteWords = () => (words = entry.words);
  dialog.addEventListener("input", noteWords);
  noteWords();
  entry.onaccepted = () => {
    dialog.close();
    dialog.remove(); // at once, or the next drawing would fetch its form again
  };
}

/** @param {Table} table @param {OfferView} offer @param {Child} [label] @param {string} [look] */
export function offerButton(table, offer, label = offer.label, look = ".small") {
  const direct = !offer.fetched && offer.fields.length === 0;
  const entry = direct && table.entries.of(offer);
  const control = h(`button.button${look}`, {
    type: "button",
    key: offer.verb,
    title: offer.prompt || null,
    "data-verb": offer.verb,
    "aria-haspopup": direct ? null : "dialog",
    "aria-disabled": entry && entry.busy,
    onclick: () => (direct ? send(table, offer) : openOffer(table, offer)),
  }, label);
  return [control, entry && drawError(entry)];
}

/** A button for an offer, and one for each alternative to it. @param {Table} table @param {OfferView} offer @param {string} [look] */
export function offerButtons(table, offer, look) {
  return [offer, ...alternativesTo(table, offer)].map((each) => offerButton(table, each, each.label, look));
}
