// Scrolling, so that what someone needs next is in sight.
import { toast } from "../lib/announce.js";
import { topDialog } from "../lib/dialog.js";
import { hasDice, rolledBy } from "./line.js";
/** @import { Table } from "./table.js" */
/** @import { OfferView, SheetView } from "../view.js" */

const BOX = ".offer textarea, .offer input:not([type=radio]):not([type=checkbox])";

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

/** What was last scrolled to. @type {string | null} */
let followed = null;
/** Whose story that was in, since seats may share a device. @type {unknown} */
let followedIn = null;

/**
 * A player's dice land under their form, which may fill a phone, and a move that is asked of them comes above it.
 * To be called on each drawing.
 * @param {Table} table @param {SheetView[]} mine @param {OfferView | undefined} asked @param {boolean} lit whether a spotlight has the top
 */
export function followPlayer({ log }, mine, asked, lit) {
  const own = log.lines.filter((line) => hasDice(line) && mine.some((character) => rolledBy(line, character))).pop();
  const before = followedIn === log ? followed : null;
  followedIn = log;
  followed = asked?.id ?? (own ? `${own.id}/${log.tumbling.has(own.id)}` : "");
  const typing = document.activeElement?.matches(BOX) && /** @type {HTMLInputElement} */ (document.activeElement).value;
  if (before === null || before === followed || mine.length === 0 || lit || typing) return;
  if (asked || own) queueMicrotask(() => reveal(document.querySelector(asked ? ".move[data-group=now]" : ".tray .thrown")));
}

/** A keyboard leaves a strip of the page, and the browser puts only the box in it. */
function showButton() {
  const box = document.activeElement;
  if (!box?.matches(BOX)) return;
  reveal(box.closest(".offer")?.querySelector(".big"));
  reveal(box);
}

(visualViewport ?? window).addEventListener("resize", showButton);
