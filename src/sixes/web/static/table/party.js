import { bringButton, takeButton } from "../files/buttons.js";
import { h, named, section } from "../lib/dom.js";
import { offerButtons, offersWhere, openOffer } from "./offers.js";
import { presence } from "./presence.js";
/** @import { Table } from "./table.js" */
/** @import { Character, Offer, Pick } from "../types.js" */

/** The GM runs many characters, so their usual moves stay on their sheets. @param {Table} table @param {Offer} offer */
export function goesOnSheet(table, offer) {
  const owned = table.view.characters.some(({ id }) => id === offer.about);
  return owned && (offer.group === "sheet" || (offer.group === "play" && table.isGM));
}

/** @param {Table} table @param {Character} character @returns {Pick | null} */
function picker(table, character) {
  const [move] = offersWhere(table, ({ group, about }) => group === "play" && about === character.id);
  if (!move) return null;
  return (field, value) => {
    table.drafts.of(move).set(field, value);
    if (goesOnSheet(table, move)) return openOffer(table, move);
    table.show("play");
    const form = document.querySelector(`form[data-key="${CSS.escape(move.id)}"]`);
    /** @type {HTMLElement | null | undefined} */ (form?.querySelector("input:checked"))?.focus();
    form?.scrollIntoView({ block: "nearest" });
  };
}

/** @param {string} title @param {string[]} items */
export function jottings(title, items) {
  return items.length > 0 &&
    h("div.belongings", { key: title }, h("p.label", {}, title), h("ul", {}, items.map((item) => h("li", { dir: "auto" }, item))));
}

/** @param {Table} table @param {Character} character @param {Pick | null} pick */
export function sheetBody(table, character, pick) {
  return [table.game.sheet(character, pick), jottings("Gear", character.gear), jottings("Notes", character.notes)];
}

/** @param {Table} table @param {Character} character */
export function characterCard(table, character) {
  const offers = offersWhere(table, (offer) => offer.about === character.id && goesOnSheet(table, offer));
  const moves = offers.filter(({ group }) => group === "play");
  const upkeep = offers.filter(({ group }) => group !== "play");
  return h("article.sheet.card", { key: character.id, "aria-label": character.name },
    h("div.sheet-head", {},
      h("h3", {}, named(character.name)),
      !character.npc && presence(table, character.seat),
      table.game.badge(character)),
    sheetBody(table, character, picker(table, character)),
    moves.length > 0 && h("div.row", {}, moves.map((offer) => offerButtons(table, offer, ".small.primary"))),
    upkeep.length > 0 && h("details.tucked", {},
      h("summary", {}, "Change this sheet"),
      h("div.row", {}, upkeep.map((offer) => offerButtons(table, offer)))),
    takeButton(table, character));
}

/** @param {Table} table */
export function drawParty(table) {
  const cards = (/** @type {boolean} */ npcs) =>
    table.view.characters.filter(({ npc }) => npc === npcs).map((character) => characterCard(table, character));
  const [heroes, npcs] = [cards(false), cards(true)];
  return [
    section("The party", h("div.sheets", {}, heroes.length > 0 ? heroes : h("p.aside", {}, "Nobody has joined yet."))),
    npcs.length > 0 && section("NPCs", h("div.sheets", {}, npcs)),
    bringButton(table),
  ];
}
