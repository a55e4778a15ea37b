// The GM answers a list of cards in any order, at speed. So a card keeps its place until it is done, and one that
// is done leaves a gap while any waits below it, until the GM's hand has left the list.
import { h, redraw } from "../lib/dom.js";
import { pgettext } from "../lib/words.js";
/** @import { Table } from "./table.js" */
/** @import { Child } from "../types.js" */
/** @import { OfferView } from "../view.js" */
/** @typedef {{key: number, offer: OfferView, height: number, left: number | null, closing?: boolean}} Place `left` is when its card went */

/** By then nobody is still reaching for the card that was there. */
const VACANT_MS = 2000;
/** A finger cannot be seen coming, so gaps wait for this long a pause. */
const LULL_MS = 4000;
/** As in gm.css. Taps are ignored for longer than this. */
const CLOSING_MS = 250;
const mouse = matchMedia("(hover: hover)");

/** @type {Map<string, Place[]>} */
const lists = new Map();
let made = 0;
let lull = 0;
let stirred = 0;

for (const sign of ["pointerdown", "keydown"]) addEventListener(sign, () => (stirred = Date.now()), true);

/** @param {Table} table */
function closeGaps(table) {
  lull = 0;
  const gaps = [...lists.values()].flat().filter(({ left }) => left !== null);
  if (gaps.length === 0) return;
  const latest = Math.max(stirred, ...gaps.map(({ left }) => Number(left)));
  if (Date.now() - latest < LULL_MS || (mouse.matches && document.querySelector(".pane-play:hover"))) return awaitLull(table);
  for (const gap of gaps) Object.assign(gap, { height: 0, closing: true });
  table.entries.settle();
  redraw();
  setTimeout(() => {
    for (const [list, places] of lists) lists.set(list, places.filter(({ closing }) => !closing));
    redraw();
  }, CLOSING_MS);
}

/** @param {Table} table */
function awaitLull(table) {
  lull ||= setTimeout(closeGaps, LULL_MS / 4, table);
}

/** @param {Place} place @param {OfferView} offer */
const takes = ({ left, offer: old }, { about }) => left !== null && ((about !== null && old.about === about) || Date.now() - left > VACANT_MS);

/** @param {Place[]} places @param {OfferView[]} offers @returns {boolean} whether a card may be where another has just been */
function seat(places, offers) {
  const current = new Map(offers.map((offer) => [offer.id, offer]));
  const gone = places.filter(({ offer, left }) => left === null && !current.has(offer.id));
  // A warning comes and goes within a card's words. The card may grow, but it never shrinks.
  const reworded = places.filter(({ offer }) => (current.get(offer.id) ?? offer).prompt !== offer.prompt);
  for (const place of [...gone, ...reworded]) {
    place.height = document.querySelector(`.spot[data-key="${place.key}"]`)?.getBoundingClientRect().height ?? 0;
  }
  for (const place of gone) place.left = Date.now();
  for (const offer of offers) {
    const place = places.find((each) => each.offer.id === offer.id) ?? places.find((each) => takes(each, offer));
    if (place) Object.assign(place, { offer, left: null, closing: false });
    else places.push({ key: made++, offer, height: 0, left: null });
  }
  while (places.length > 0 && places[places.length - 1].left !== null) places.pop();
  return (gone.length > 0 && offers.length > 0) || (reworded.length > 0 && offers.length > 1);
}

/**
 * @param {Table} table @param {string} list a name for it, the same from one drawing to the next
 * @param {OfferView[]} offers @param {(table: Table, offer: OfferView) => Child} card
 */
export function inPlaces(table, list, offers, card) {
  const name = `${list}:${table.token}`; // seats may share a device
  const places = lists.get(name) ?? [];
  lists.set(name, places);
  if (seat(places, offers)) table.entries.settle();
  // A phone has room for one thing at a time, so a player's next card moves up.
  if (!table.isGM) return offers.length > 0 && offers.map((offer) => card(table, offer));
  if (places.some(({ left }) => left !== null)) awaitLull(table);
  return places.length > 0 && h("div.spots", { key: list }, places.map(({ key, offer, height, left, closing }) =>
    h("div.spot", { key, "data-closing": closing },
      h("svg.strut", { width: 0, height, "aria-hidden": true }), // the page's policy allows no style attribute
      left === null ? card(table, offer) : h("p.gap", {}, pgettext("a card that has been answered", "Done")))));
}
