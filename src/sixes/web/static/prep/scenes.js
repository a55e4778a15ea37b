import { h } from "../lib/dom.js";
import { _, ngettext, pgettext, titleOf } from "../lib/words.js";
import { upkeepButton } from "../table/roster.js";
import { caption } from "./binder.js";
import { arrangeButton, editing, findsHandout, handoutFold, listOfNames, page, revealButton, whoHasSeen, withEdits } from "./handouts.js";
import { findsNpc, npcFold } from "./npcs.js";
import { findsTable, isRollable, tableFold } from "./tables.js";
/** @import { Binder } from "./binder.js" */
/** @import { Chapter } from "./order.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Child } from "../types.js" */
/** @import { HandoutView, SheetView } from "../view.js" */

const MOST_NAMED = 5;

/** @param {Table} table @param {Chapter} chapter */
function standing(table, { scene, state }) {
  if (state === "current") return scene.on_show ? _("On show") : _("Current scene, with a handout on show");
  if (state === "past") return _("Already shown");
  return state === "next" && scene.hidden ? pgettext("the next scene", "Next") : whoHasSeen(table, scene);
}

/** @param {Table} table @param {HandoutView} scene @param {SheetView[]} npcs @param {string} look */
function summonButton(table, scene, npcs, look) {
  const names = npcs.filter(({ hidden }) => hidden).map(({ name }) => name);
  const label = names.length > MOST_NAMED
    ? ngettext("Bring in its {n} hidden NPC", "Bring in its {n} hidden NPCs", names.length)
    : _("Bring in {names}", { names: listOfNames(names) });
  return names.length > 0 && upkeepButton(table, scene.id, "summon", label, { look });
}

/** Or the cast would grow all evening. While the scene's own NPCs wait, one tap does both. @param {Table} table @param {HandoutView} scene @param {SheetView[]} npcs */
function sendOffButton(table, scene, npcs) {
  const elsewhere = table.view.handouts.flatMap(({ npcs = [] }) => npcs).filter((id) => !scene.npcs?.includes(id));
  const names = table.view.characters.filter(({ id, hidden, npc }) => npc && !hidden && elsewhere.includes(id)).map(({ name }) => name);
  const swapping = npcs.some(({ hidden }) => hidden);
  const leaving = names.length > MOST_NAMED ? ngettext("{n} NPC from other scenes", "{n} NPCs from other scenes", names.length) : listOfNames(names);
  const label = swapping ? _("Bring in, and send off {names}", { names: leaving }) : _("Send off {names}", { names: leaving });
  const unoffered = _("They are in a waiting roll or a scene, so cannot be hidden yet.");
  return names.length > 0 && upkeepButton(table, scene.id, swapping ? "swap" : "send-off", label, { unoffered });
}

/** @param {string} label @param {Child[]} folds */
const shelf = (label, folds) => folds.length > 0 && h("div.shelf", { key: label }, h("p.label", {}, label), folds);

/** During a search it has only those of its parts that are found, and is null if none is. @param {Binder} binder @param {Chapter} chapter */
export function sceneFold(binder, chapter) {
  const { table } = binder;
  const { scene, number, handouts, state } = chapter;
  const npcs = (scene.npcs ?? []).flatMap((id) => table.view.characters.find((npc) => npc.id === id) ?? []);
  const found = {
    page: findsHandout(binder, scene),
    npcs: npcs.filter((npc) => findsNpc(binder, npc)),
    tables: (scene.tables ?? []).filter((name) => isRollable(table, name) && findsTable(binder, name)),
    handouts: handouts.filter((handout) => findsHandout(binder, handout)),
  };
  if (!Object.values(found).flat().some(Boolean)) return null;
  const inTurn = state === "current" || state === "next";
  const look = inTurn ? ".small.primary" : ".small";
  // NPCs follow their scene, so a tap that misses cannot give one away early.
  const buttons = [
    revealButton(table, scene, state === "next" ? look : ".small"),
    !scene.hidden && summonButton(table, scene, npcs, look),
    state === "current" && sendOffButton(table, scene, npcs),
  ];
  const cues = buttons.some(Boolean) && h("div.cues.row", {}, buttons);
  return binder.fold({
    key: scene.id,
    name: titleOf(scene),
    look: "prep-scene",
    state,
    open: state === "current",
    head: [h("span.number", {}, number), " ", caption(titleOf(scene), withEdits(standing(table, chapter), scene))],
    beside: arrangeButton(table, scene),
    always: inTurn && cues,
  }, () => [
    !inTurn && cues,
    found.page && [page(binder, scene, _("Read this out")), editing(table, scene)],
    shelf(_("NPCs"), found.npcs.map((npc) => npcFold(binder, npc, scene.id))),
    shelf(_("Tables"), found.tables.map((name) => tableFold(binder, name, scene.id))),
    shelf(_("Handouts"), found.handouts.map((handout) => handoutFold(binder, handout))),
  ]);
}
