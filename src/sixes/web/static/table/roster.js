// The cast as the GM has it: one row each, which opens into the sheet.
import { takeButton } from "../files/buttons.js";
import { attempt, toast } from "../lib/announce.js";
import { openDialog } from "../lib/dialog.js";
import { h, named } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { drawMarkup } from "../lib/markup.js";
import { portrait } from "../lib/portrait.js";
import { _ } from "../lib/words.js";
import { drawError } from "./fields.js";
import { delays, offerButtons, openOffer, send } from "./offers.js";
import { presence } from "./presence.js";
/** @import { Table } from "./table.js" */
/** @import { Child, Shortcut } from "../types.js" */
/** @import { OfferView, SheetView } from "../view.js" */

/** @param {Table} table @param {SheetView} character */
export function openUpkeep(table, { id, name }) {
  openDialog(_("Change {name}’s sheet", { name }), (close) => (table.view.keeps.includes(id) ? table.upkeep.buttons(id) : void close()));
}

/** @param {Table} table @param {OfferView} offer @param {string} label @param {NonNullable<Shortcut["picks"]>} picks */
function openPicks(table, offer, label, picks) {
  const entry = table.entries.of(offer);
  entry.error = "";
  const dialog = openDialog(entry.titled(label), () => [
    picks.map((pick) => {
      const onclick = () => send(table, offer, pick.answers);
      return h("button.button", { type: "button", "aria-disabled": entry.busy, onclick }, pick.label);
    }),
    drawError(entry),
    delays(table, entry),
  ]);
  entry.onaccepted = () => dialog.close();
}

/** @param {Table} table @param {string} who @param {Shortcut} shortcut @param {string} [unoffered] why it may not be there */
async function follow(table, who, { offer: id, label, picks }, unoffered) {
  const offer = await table.upkeep.find(who, id);
  if (!offer) toast(unoffered ?? _("The game has moved on, and this can no longer be done."));
  else if (picks) openPicks(table, offer, label, picks);
  else if (offer.fetched || offer.fields.length > 0) openOffer(table, offer);
  else await send(table, offer);
}

/**
 * A button for the offer `key:who` of a character's or handout's upkeep, which is fetched only on the tap.
 * @param {Table} table @param {string} who @param {string} key @param {string} label @param {{look?: string, unoffered?: string}} [options]
 */
export function upkeepButton(table, who, key, label, { look = ".small", unoffered } = {}) {
  const offer = `${key}:${who}`;
  const entry = table.entries.named(offer);
  const onclick = () => entry.busy || attempt(() => follow(table, who, { offer, label }, unoffered));
  return h(`button.button${look}`, { type: "button", key, "aria-disabled": entry.busy, onclick }, entry.labelled(label));
}

/** The GM's own, on a character or handout. @param {Table} table @param {string} id */
export function privateNotes(table, id, draw = drawMarkup) {
  const notes = table.view.preparation?.notes[id];
  return notes && h("div.private", {}, h("p.label", {}, icon("lock"), _("Private notes: only you see these")), draw(notes.markup));
}

/** One with nothing to do keeps its place, so that its neighbours do too. @param {Table} table @param {SheetView} character */
function upkeepAtHand(table, character) {
  const more = { type: "button", "aria-label": _("Change this sheet"), "aria-haspopup": "dialog", onclick: () => openUpkeep(table, character) };
  return [
    table.game.shortcuts?.(character).map((shortcut) => {
      const onclick = () => attempt(() => follow(table, character.id, shortcut));
      return h("button.button.small", { type: "button", key: shortcut.offer, disabled: shortcut.idle, onclick }, shortcut.label);
    }),
    h("button.button.small.more", more, "…"),
  ];
}

/** @param {Table} table @param {SheetView} character @param {OfferView[]} moves @param {Child[]} parts its sheet's */
export function characterRow(table, character, moves, parts) {
  const vitals = parts.filter((part) => part instanceof Element && part.hasAttribute("data-vital"));
  const away = !character.npc && !table.view.connected.includes(character.seat);
  const notes = privateNotes(table, character.id);
  const unoffered = _("{name} can be hidden only while you run them, and they are in no waiting roll or scene.", { name: character.name });
  return h("article.member", { key: character.id, "aria-label": character.name },
    h("div.at-hand", {},
      moves.map((offer) => offerButtons(table, offer, ".small.primary")),
      table.view.keeps.includes(character.id) && upkeepAtHand(table, character)),
    h("details", {},
      h("summary", { title: character.name, "data-away": away },
        portrait(table, character.id),
        h("div", {}, h("h3", {}, notes && icon("lock"), named(character.name)), h("div.vitals", {}, vitals, away && presence(table, character.seat)))),
      h("div.sheet.card", {},
        h("div.sheet-head", {}, portrait(table, character.id), h("p.full-name", {}, named(character.name)), table.game.badge(character)),
        notes,
        parts.filter((part) => !vitals.includes(part)),
        h("div.row", {},
          upkeepButton(table, character.id, "annotate", _("Edit private notes")),
          character.npc && upkeepButton(table, character.id, "hide", _("Hide from the players"), { unoffered })),
        takeButton(table, character))));
}
