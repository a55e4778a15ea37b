import { openDialog } from "../lib/dialog.js";
import { button, h, redraw } from "../lib/dom.js";
import { _, titleOf } from "../lib/words.js";
import { drawPicture } from "./pictures.js";
/** @import { Table } from "./table.js" */
/** @import { HandoutView } from "../view.js" */

/** As in shown.css. */
const CLOSEST = 3;

/** A picture as large as the screen, and larger, for reading a map. @param {Table} table @param {HandoutView} handout */
export function enlarge(table, handout) {
  const [title, picture] = [titleOf(handout), handout.picture];
  let zoom = 0;

  /** What was in the middle stays there. @param {number} step */
  function zoomBy(step) {
    const glass = /** @type {HTMLElement} */ (dialog.querySelector(".glass"));
    const across = (glass.scrollLeft + glass.clientWidth / 2) / glass.scrollWidth;
    const down = (glass.scrollTop + glass.clientHeight / 2) / glass.scrollHeight;
    zoom = Math.max(0, Math.min(CLOSEST, zoom + step));
    redraw();
    glass.scrollTo(across * glass.scrollWidth - glass.clientWidth / 2, down * glass.scrollHeight - glass.clientHeight / 2);
  }

  const dialog = openDialog(title, (close) => {
    const held = table.view.handouts.find((each) => each.picture === picture);
    if (!held) return void close();
    return [
      h("div.glass", { tabindex: 0, role: "group", "aria-label": title }, h("div.framed", { "data-zoom": zoom }, drawPicture(table, held))),
      h("div.row", {}, button(_("Zoom in"), () => zoomBy(1)), button(_("Zoom out"), () => zoomBy(-1))),
    ];
  });
  dialog.classList.add("enlarged");
}
