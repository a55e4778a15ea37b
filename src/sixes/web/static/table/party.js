import { bringButton, takeButton } from "../files/buttons.js";
import { h, named, section } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { offerButton, offerButtons, offersWhere, openOffer } from "./offers.js";
import { presence } from "./presence.js";
import { sheetBody } from "./sheet.js";
/** @import { Table } from "./table.js" */
/** @import { Pick } from "../types.js" */
/** @import { OfferView, SheetView } from "../view.js" */

/** The GM runs many characters, so their usual moves stay on their sheets. @param {Table} table @param {OfferView} offer */
export function goesOnSheet(table, offer) {
  return table.isGM && offer.group === "play" && table.view.characters.some(({ id }) => id === offer.about);
}

/** @param {Table} table @param {SheetView} character @returns {Pick | null} */
function picker(table, character) {
  const [move] = offersWhere(table, ({ group, about }) => group === "play" && about === character.id);
  if (!move) return null;
  return (field, value) => {
    table.entries.of(move).use(field, value);
    table.entries.of(move).set(field, value);
    if (move.fetched || goesOnSheet(table, move)) return openOffer(table, move);
    table.show("play");
    const form = document.querySelector(`form[data-key="${CSS.escape(move.id)}"]`);
    /** @type {HTMLElement | null | undefined} */ (form?.querySelector("input:checked"))?.focus();
    form?.scrollIntoView({ block: "nearest" });
  };
}

/** @param {Table} table @param {string} who */
function upkeepFold(table, who) {
  const upkeep = table.upkeep.isOpen(who) ? table.upkeep.of(who) : null;
  const ontoggle = (/** @type {Event} */ event) => table.upkeep.toggled(who, /** @type {HTMLDetailsElement} */ (event.target));
  return h("details.tucked", { ontoggle },
    h("summary", {}, _("Change this sheet")),
    upkeep?.notice(),
    h("div.row", {}, upkeep?.value?.offers.map((offer) => offerButton(table, offer))));
}

/** @param {Table} table @param {SheetView} character */
export function characterCard(table, character) {
  const moves = offersWhere(table, (offer) => offer.about === character.id && goesOnSheet(table, offer));
  return h("article.sheet.card", { key: character.id, "aria-label": character.name },
    h("div.sheet-head", {},
      h("h3", {}, named(character.name)),
      !character.npc && presence(table, character.seat),
      table.game.badge(character)),
    sheetBody(table, character, picker(table, character)),
    moves.length > 0 && h("div.row", {}, moves.map((offer) => offerButtons(table, offer, ".small.primary"))),
    table.view.keeps.includes(character.id) && upkeepFold(table, character.id),
    takeButton(table, character));
}

/** @param {Table} table */
export function drawParty(table) {
  const cards = (/** @type {boolean} */ npcs) =>
    table.view.characters.filter(({ npc }) => npc === npcs).map((character) => characterCard(table, character));
  const [heroes, npcs] = [cards(false), cards(true)];
  return [
    section(_("The party"), h("div.sheets", {}, heroes.length > 0 ? heroes : h("p.aside", {}, _("Nobody has joined yet.")))),
    npcs.length > 0 && section(_("NPCs"), h("div.sheets", {}, npcs)),
    bringButton(table),
  ];
}
