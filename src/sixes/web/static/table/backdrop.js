// Where we are, on the big screen. Nobody scrolls a TV, so its words are sized to fit, and past that they turn like pages.
import { h, redraw } from "../lib/dom.js";
import { drawMarkup } from "../lib/markup.js";
import { _, titleOf } from "../lib/words.js";
import { drawPicture } from "./pictures.js";
/** @import { Table } from "./table.js" */
/** @import { HandoutView } from "../view.js" */

/** In em. The last can still be read from a sofa. */
const SIZES = [2.2, 1.9, 1.7, 1.5, 1.4, 1.3, 1.2];
const PAGE_MS = 25_000;
/** Past this many letters, the words need more of the room than the picture does. */
const WORDY = 600;
const LONG_TITLE = 40;

let reading = { text: "", since: 0 };
let turning = 0;

/** @param {Table} table @param {HandoutView} handout */
export function drawBackdrop(table, handout) {
  const { id, text, markup, picture } = handout;
  const title = titleOf(handout);
  if (text !== reading.text) reading = { text, since: Date.now() };
  return h("article.backdrop.card", { key: id, "data-pictured": Boolean(picture), "data-worded": Boolean(text), "data-wordy": text.length > WORDY },
    h("h2", { dir: "auto", "data-long": title.length > LONG_TITLE }, title),
    picture && h("div.framed", {}, drawPicture(table, handout)),
    text && [h("div.leaves", {}, drawMarkup(markup)), h("p.folio")]);
}

/** Words that do not fit flow into further columns, out of sight. @param {Element} middle */
export function fitBackdrop(middle) {
  clearTimeout(turning);
  const leaves = /** @type {HTMLElement | null} */ (middle.querySelector(".leaves"));
  if (!leaves) return;
  const count = () => Math.round(leaves.scrollWidth / leaves.clientWidth);
  for (const size of SIZES) {
    leaves.style.fontSize = `${size}em`;
    if (count() === 1) break;
  }
  const [pages, read] = [count(), Date.now() - reading.since];
  if (!(pages > 1)) return;
  const page = Math.floor(read / PAGE_MS) % pages;
  leaves.scrollLeft = (page * leaves.scrollWidth) / pages;
  leaves.nextElementSibling?.replaceChildren(_("Page {page} of {pages}", { page: page + 1, pages }));
  turning = setTimeout(redraw, PAGE_MS - (read % PAGE_MS));
}
