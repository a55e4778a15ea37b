// What the server made of a pack, part by part, with its guesses marked.
import { h } from "../lib/dom.js";
import { _, ngettext } from "../lib/words.js";
/** @typedef {{label: string, items: string[]}} Row */
/** @typedef {{heading: string, rows: Row[], guesses: string[]}} Part */

const SHOWN = 6; // rows of a long part, before the rest are tucked away

/** @param {Row} row */
const drawRow = ({ label, items }) =>
  h("ul", {}, label && h("li.lead", {}, label), items.map((item) => h("li", { dir: "auto" }, item)));

/** @param {Part} part */
function drawPart({ heading, rows, guesses }) {
  const more = rows.length > SHOWN + 1 ? rows.slice(SHOWN) : [];
  return h("div.pack-part", {},
    h("h4", { dir: "auto" }, heading),
    rows.slice(0, rows.length - more.length).map(drawRow),
    more.length > 0 && h("details.tucked", {}, h("summary", {}, ngettext("Show {n} more", "Show {n} more", more.length)), more.map(drawRow)),
    guesses.map((guess) => h("p.remarks", {}, _("Guess: {guess}", { guess }))));
}

/** @param {Part[]} parts */
export const drawParts = (parts) => parts.map(drawPart);
