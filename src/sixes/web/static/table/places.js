// The GM answers a list of cards in any order, at speed. So a card keeps its place until it is done, and one that
// is done leaves a gap for as long as any waits below it.
import { h } from "../lib/dom.js";
import { _ } from "../lib/words.js";
/** @import { Table } from "./table.js" */
/** @import { Child } from "../types.js" */
/** @import { OfferView } from "../view.js" */
/** @typedef {{key: number, offer: OfferView, height: number, left: number | null}} Place `left` is when its card went */

/** By then nobody is still reaching for the card that was there. */
const VACANT_MS = 2000;

/** @type {Map<string, Place[]>} */
const lists = new Map();
let made = 0;

/** @param {Place} place @param {OfferView} offer */
const takes = ({ left, offer: old }, { about }) => left !== null && ((about !== null && old.about === about) || Date.now() - left > VACANT_MS);

/** @param {Place[]} places @param {OfferView[]} offers @returns {boolean} whether a card may be where another has just been */
function seat(places, offers) {
  const current = new Map(offers.map((offer) => [offer.id, offer]));
  const gone = places.filter(({ offer, left }) => left === null && !current.has(offer.id));
  for (const place of gone) {
    place.height = document.querySelector(`.spot[data-key="${place.key}"]`)?.getBoundingClientRect().height ?? 0;
    place.left = Date.now();
  }
  for (const offer of offers) {
    const place = places.find((each) => each.offer.id === offer.id) ?? places.find((each) => takes(each, offer));
    if (place) Object.assign(place, { offer, left: null });
    else places.push({ key: made++, offer, height: 0, left: null });
  }
  while (places.length > 0 && places[places.length - 1].left !== null) places.pop();
  return gone.length > 0 && offers.length > 0;
}

/**
 * @param {Table} table @param {string} list a name for it, the same from one drawing to the next
 * @param {OfferView[]} offers @param {(table: Table, offer: OfferView) => Child} card
 */
export function inPlaces(table, list, offers, card) {
  const places = lists.get(list) ?? [];
  lists.set(list, places);
  if (seat(places, offers)) table.entries.settle();
  // A phone has room for one thing at a time, so a player's next card moves up.
  if (!table.isGM) return offers.length > 0 && offers.map((offer) => card(table, offer));
  return places.length > 0 && h("div.spots", { key: list }, places.map(({ key, offer, height, left }) =>
    h("div.spot", { key },
      h("svg.strut", { width: 0, height, "aria-hidden": true }), // the page's policy allows no style attribute
      left === null ? card(table, offer) : h("p.gap", {}, _("Done")))));
}
