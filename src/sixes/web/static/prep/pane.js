// The GM's place behind the screen.
import { openMenu } from "../lib/dialog.js";
import { h, loadStyle, onRedraw, patch, section, typed } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { offerButton, offersIn } from "../table/offers.js";
import { Binder, caption } from "./binder.js";
import { findsHandout, handoutFold } from "./handouts.js";
import { drawJottings } from "./jottings.js";
import { findsNpc, npcFold } from "./npcs.js";
import { currentScene, inOrder } from "./order.js";
import { sceneFold } from "./scenes.js";
import { findsTable, tableFold } from "./tables.js";
/** @import { Table } from "../table/table.js" */
/** @import { Child } from "../types.js" */
/** @import { OfferView } from "../view.js" */

const USUAL_FIRST = ["scene", "outline", "handout", "prepare", "reserve", "tip"];

/** @param {Table} table @param {OfferView} offer */
const prepButton = (table, offer) =>
  offerButton(table, offer, table.entries.of(offer).labelled(offer.label), offer.verb === "scene" ? ".small.primary" : ".small");

/** @param {Table} table */
function prepButtons(table) {
  const offers = offersIn(table, "prep").sort((one, other) => USUAL_FIRST.indexOf(one.verb) - USUAL_FIRST.indexOf(other.verb));
  return h("div.menu", {}, offers.map((offer) => prepButton(table, offer)));
}

/** @param {Table} table */
const openAdding = (table) => openMenu(_("Prepare something"), () => prepButtons(table));

/** @param {Binder} binder */
function searchRow(binder) {
  const oninput = (/** @type {Event} */ event) => binder.seek(typed(event));
  return h("div.send", {},
    h("input", { type: "search", "aria-label": _("Search your preparation"), placeholder: _("Search…"), value: binder.sought, dir: "auto", oninput }),
    h("button.button.small", { type: "button", "aria-haspopup": "dialog", onclick: () => openAdding(binder.table) }, _("Add…")));
}

/** @param {Table} table */
const howToBegin = (table) =>
  h("div.begin.stack", {},
    h("h2", {}, _("Behind the screen")),
    h("p", {}, _("Begin with a scene: a few lines to read out, and your own notes. Players see nothing here until you reveal it.")),
    prepButtons(table));

/** @param {Binder} binder */
function tipsFold(binder) {
  const { table } = binder;
  const tips = table.view.preparation?.tips;
  const name = _("Tips for running this adventure");
  return tips?.text && binder.finds(tips.text) &&
    binder.fold({ key: "tips", name, look: "prep-tips", head: caption(name), open: !currentScene(table) }, () => [
      binder.markup(tips.markup),
      h("div.row", {}, offersIn(table, "prep").filter(({ verb }) => verb === "tip").map((offer) => prepButton(table, offer))),
    ]);
}

/** @param {string} title @param {Child[]} folds */
const part = (title, folds) => folds.some(Boolean) && section(title, h("div.folds", {}, folds));

/** @param {Binder} binder */
function drawPrepared(binder) {
  const { table } = binder;
  const { characters, preparation } = table.view;
  const { loose, chapters } = inOrder(table);
  const inScenes = chapters.flatMap(({ scene }) => scene.npcs ?? []);
  // A search also reaches the private notes on those in play.
  const others = characters.filter(({ id, hidden }) => !inScenes.includes(id) && (hidden || (binder.searching && binder.notesOn(id))));
  const tables = (preparation?.tables ?? []).map(({ name }) => name);
  return [
    part(_("Scenes"), chapters.map((chapter) => sceneFold(binder, chapter))),
    tipsFold(binder),
    part(_("Handouts"), loose.filter((handout) => findsHandout(binder, handout)).map((handout) => handoutFold(binder, handout))),
    part(binder.searching ? _("Characters") : _("Prepared NPCs"), others.filter((npc) => findsNpc(binder, npc)).map((npc) => npcFold(binder, npc))),
    part(_("Secret tables"), tables.filter((name) => findsTable(binder, name)).map((name) => tableFold(binder, name))),
  ];
}

/** @param {Binder} binder */
function drawPane(binder) {
  const [prepared, jottings] = [drawPrepared(binder), drawJottings(binder)];
  const some = prepared.some(Boolean);
  return [
    some || binder.searching ? searchRow(binder) : howToBegin(binder.table),
    prepared,
    jottings,
    binder.searching && !some && !jottings && h("p.aside", { role: "status" }, _("Nothing that you have prepared says that.")),
  ];
}

/** A scene that has just been revealed opens, and comes to the top. @param {HTMLElement} root @param {Table} table */
export async function fillPane(root, table) {
  await loadStyle("/static/css/prep.css");
  const binder = new Binder(table);
  /** @type {string | undefined} */
  let opened;
  /** @type {string | undefined} */
  let scrolledTo;
  function paint() {
    const current = currentScene(table)?.id;
    if (current !== opened) binder.tidy();
    opened = current;
    patch(root, drawPane(binder));
    // A pane that is out of sight cannot scroll, so it waits for its tab.
    if (current === scrolledTo || root.clientHeight === 0) return;
    scrolledTo = current;
    root.querySelector("[data-state=current]")?.scrollIntoView({ block: "start" });
  }
  onRedraw(root, paint);
  paint();
}
