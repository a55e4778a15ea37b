// Scrolling, so that what someone needs next is in sight.
import { toast } from "../lib/announce.js";
import { topDialog } from "../lib/dialog.js";
import { redraw } from "../lib/dom.js";
import { hasDice } from "./line.js";
/** @import { Table } from "./table.js" */

/** @param {Element | null | undefined} element */
const reveal = (element) => element?.scrollIntoView({ block: "nearest" });

/** Scrolls to a form's error, or shows it alone if the form is not in front. @param {string} name the entry's @param {string} message */
export function showError(name, message) {
  const drawn = (topDialog() ?? document).querySelectorAll(`.error[data-of="${CSS.escape(name)}"]`);
  const error = [...drawn].find((each) => each.getClientRects().length > 0);
  if (!error) return toast(message);
  reveal(error.previousElementSibling);
  reveal(error);
}

/** The dice land under the form that threw them, which may fill a phone. @param {Table} table @param {string | null} who */
export function showDice({ log, isGM }, who) {
  const roll = log.lines.filter(hasDice).pop();
  if (isGM || !roll?.roll?.sides.some((side) => side.who === who) || roll.change !== log.lines[log.lines.length - 1].change) return;
  redraw();
  reveal(document.querySelector(".pane-play .tray"));
}

/** A keyboard leaves a strip of the page, and the browser puts only the box in it. */
function showButton() {
  const box = document.activeElement;
  if (!box?.matches(".offer textarea, .offer input:not([type=radio]):not([type=checkbox])")) return;
  reveal(box.closest(".offer")?.querySelector(".big"));
  reveal(box);
}

(visualViewport ?? window).addEventListener("resize", showButton);
