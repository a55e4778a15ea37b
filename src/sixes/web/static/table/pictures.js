import { RETRY_MS, send } from "../lib/api.js";
import { h, loadStyle, redrawSoon } from "../lib/dom.js";
import { _, titleOf } from "../lib/words.js";
/** @import { Table } from "./table.js" */
/** @import { HandoutView } from "../view.js" */

const LONGEST_WAIT_MS = 30_000;
loadStyle("/static/css/pictures.css");

/** An `img` cannot send the seat's token, so it shows a copy. Nothing is fetched that nobody is drawing. */
class Copy {
  src = "";
  failures = 0;
  #wanted = true;
  /** The handouts as they were when it was refused: it is worth asking again once they change. @type {unknown} */
  refusedAt = null;

  /** @param {Table} table @param {string} path */
  async fetch(table, path) {
    const { handouts } = table.view;
    if (!this.#wanted || this.refusedAt === handouts) return;
    this.#wanted = false;
    try {
      this.src = URL.createObjectURL(await (await send("GET", path, { token: table.token })).blob());
    } catch (/** @type {any} */ error) {
      if (error.code === "not_found") {
        this.refusedAt = handouts;
        this.#wanted = true;
      } else setTimeout(() => this.#tryAgain(), Math.min(RETRY_MS * 2 ** this.failures++, LONGEST_WAIT_MS));
    }
    redrawSoon();
  }

  #tryAgain() {
    this.#wanted = true;
    redrawSoon();
  }
}

/** @type {Map<string, Copy>} */
const copies = new Map();

/** A handout's picture, if it has one that this seat may still see. @param {Table} table @param {HandoutView} handout */
export function drawPicture(table, handout) {
  const { id, picture } = handout;
  if (!picture || !(table.isGM || table.view.handouts.some((held) => held.id === id || held.picture === picture))) return null;
  const path = `/api/tables/${table.view.id}/pictures/${encodeURIComponent(picture)}`;
  const copy = copies.get(path) ?? new Copy();
  copies.set(path, copy);
  copy.fetch(table, path);
  if (copy.src) return h("div.picture", { key: picture }, h("img", { src: copy.src, alt: _("Picture: {title}", { title: titleOf(handout) }) }));
  if (copy.refusedAt) return h("div.picture", { key: picture }, h("small", {}, _("This picture is not available.")));
  return h("div.picture", { key: picture, "aria-busy": true },
    copy.failures > 0 && h("small", {}, _("The picture has not arrived yet. Trying again…")));
}
