// A handout's fold, and the parts of it that a scene has too.
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { _, allOf, joined, titleOf } from "../lib/words.js";
import { offerButton } from "../table/offers.js";
import { drawPicture } from "../table/pictures.js";
import { privateNotes, upkeepButton } from "../table/roster.js";
import { caption, moreButton } from "./binder.js";
import { inOrder, isPublic } from "./order.js";
import { pictureButton } from "./picture-upload.js";
/** @import { Binder } from "./binder.js" */
/** @import { Table } from "../table/table.js" */
/** @import { HandoutView } from "../view.js" */

/** @param {string[]} names */
export const listOfNames = (names) => allOf(names).join("");

/** @param {Binder} binder @param {HandoutView} handout */
export const findsHandout = (binder, handout) => binder.finds(titleOf(handout), handout.text, binder.notesOn(handout.id));

/** @param {Table} table @param {HandoutView} handout */
export function whoHasSeen({ view }, { hidden, on_show, seen_by: seats = [] }) {
  if (hidden) return _("Not shown yet");
  if (seats.length === 0) return on_show ? _("On show") : _("Seen by everyone");
  const names = seats.map((seat) => (view.characters.find((each) => each.seat === seat && !each.npc) ?? view.seats.find(({ id }) => id === seat))?.name);
  const gone = _("someone who has left");
  return _("Seen only by {names}", { names: listOfNames(names.map((name) => name ?? gone)) });
}

/** @param {string} standing @param {HandoutView} handout */
export const withEdits = (standing, { edited }) => joined([standing, edited && _("Edited since")], " · ");

/** @param {Table} table @param {HandoutView} handout */
export function revealButton(table, handout, look = ".small") {
  const label = !isPublic(handout) ? _("Reveal to everyone") : handout.edited ? _("Show it again, with your edits") : _("Show it again");
  return (!handout.on_show || handout.edited) && upkeepButton(table, handout.id, "reveal", label, { look });
}

/** @param {Table} table @param {string} id */
function placeOf(table, id) {
  const { chapters } = inOrder(table);
  const own = chapters.find(({ scene }) => scene.id === id);
  if (own) return _("Scene {number} of {count}. Its handouts move with it.", { number: own.number, count: chapters.length });
  const before = chapters.find(({ handouts }) => handouts.some((handout) => handout.id === id));
  return before ? _("It belongs to scene {number}, {title}.", { number: before.number, title: titleOf(before.scene) }) : _("It belongs to no scene.");
}

/** It stays open, so that a handout can be moved several places. @param {Table} table @param {HandoutView} handout */
function openArranging(table, handout) {
  const { id } = handout;
  openDialog(titleOf(handout), (close) => {
    const upkeep = table.upkeep.of(id);
    if (!upkeep) return void close();
    const offered = (/** @type {string} */ key) => upkeep.value?.offers.find((offer) => offer.id === `${key}:${id}`);
    // One with nothing to do keeps its place, so that its neighbours do too.
    const slot = (/** @type {string} */ key, /** @type {string} */ label) => {
      const offer = offered(key);
      return h("div", { key }, offer ? offerButton(table, offer) : h("button.button.small", { type: "button", disabled: true }, label));
    };
    return [
      h("div.menu", {},
        slot("earlier", _("Move it earlier")), slot("later", _("Move it later")),
        slot("hide", _("Take it back from players")), slot("discard", _("Discard")),
        offered("bare") && slot("bare", _("Remove the picture"))),
      h("p.aside.whereabouts", { role: "status" }, placeOf(table, id)),
      upkeep.error && upkeep.notice(),
    ];
  });
}

/** @param {Table} table @param {HandoutView} handout */
export const arrangeButton = (table, handout) =>
  moreButton(_("Move, take back or discard {title}", { title: titleOf(handout) }), () => openArranging(table, handout));

/** What the players get, and then what they do not. @param {Binder} binder @param {HandoutView} handout @param {string} label */
export function page(binder, handout, label) {
  const { table } = binder;
  return [
    (handout.text || handout.picture) && h("div.aloud", {}, drawPicture(table, handout), h("p.label", {}, label), binder.markup(handout.markup)),
    privateNotes(table, handout.id, (nodes) => binder.markup(nodes)),
  ];
}

/** @param {Table} table @param {HandoutView} handout */
export const editing = (table, handout) => h("div.row", { key: "editing" }, upkeepButton(table, handout.id, "rewrite", _("Edit")), pictureButton(table, handout));

/** @param {Binder} binder @param {HandoutView} handout */
export function handoutFold(binder, handout) {
  const { table } = binder;
  const unoffered = _("No player has a character yet, so there is nobody to choose.");
  return binder.fold({
    key: handout.id,
    name: titleOf(handout),
    look: "prep-handout",
    state: handout.hidden ? "hidden" : "shown",
    head: caption(titleOf(handout), withEdits(whoHasSeen(table, handout), handout)),
    beside: arrangeButton(table, handout),
    always: (!isPublic(handout) || handout.edited) && h("div.cues.row", {},
      revealButton(table, handout),
      !isPublic(handout) && upkeepButton(table, handout.id, "show", _("Reveal to…"), { unoffered })),
  }, () => [
    isPublic(handout) && !handout.edited && !handout.on_show && h("div.row", {}, revealButton(table, handout)),
    page(binder, handout, _("What players see")),
    editing(table, handout),
  ]);
}
