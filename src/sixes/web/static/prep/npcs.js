import { h } from "../lib/dom.js";
import { portrait } from "../lib/portrait.js";
import { _, labelOf, pgettext } from "../lib/words.js";
import { openUpkeep, privateNotes, upkeepButton } from "../table/roster.js";
import { sheetBody } from "../table/sheet.js";
import { caption, moreButton } from "./binder.js";
/** @import { Binder } from "./binder.js" */
/** @import { SheetView } from "../view.js" */

/** @param {Binder} binder @param {SheetView} npc */
export const findsNpc = (binder, npc) =>
  binder.finds(npc.name, binder.notesOn(npc.id), ...npc.gear.map((item) => labelOf(npc, "gear", item)), ...npc.notes.map((note) => labelOf(npc, "notes", note)));

/** @param {Binder} binder @param {SheetView} npc @param {string} [within] a scene's id, since one NPC can be in several */
export function npcFold(binder, npc, within = "") {
  const { table } = binder;
  const { id, name, hidden } = npc;
  return binder.fold({
    key: `${within}/${id}`,
    name,
    look: "prep-npc",
    state: hidden ? "hidden" : "shown",
    head: [portrait(table, id), caption(name, hidden ? pgettext("an NPC", "Hidden") : _("In play"))],
    beside: [hidden && upkeepButton(table, id, "reveal", _("Bring in")), moreButton(_("Change {name}’s sheet", { name }), () => openUpkeep(table, npc))],
  }, () => [
    privateNotes(table, id, (nodes) => binder.markup(nodes)),
    h("div.sheet", {}, h("div.sheet-head", {}, table.game.badge(npc)), sheetBody(table, npc, null)),
    h("div.row", {}, upkeepButton(table, id, "annotate", _("Edit private notes"))),
  ]);
}
