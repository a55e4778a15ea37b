import { button, h, showPage } from "../lib/dom.js";
import { site } from "../lib/site.js";
import { _ } from "../lib/words.js";
/** @import { Child } from "../types.js" */

/** With the way home, and any other way out. @param {string} title @param {string} text @param {Child} [other] */
export function showDeadEnd(title, text, other) {
  const ways = h("div.row", {}, h("a.button.primary", { href: site.home }, _("Your tables")), other);
  showPage(h("main.door", {}, h("div.card.stack", {}, h("h1", {}, title), h("p", {}, text), ways)));
}

/** A dead end that may pass. @param {string} title @param {string} text */
export const showNotice = (title, text) => showDeadEnd(title, text, button(_("Try again"), () => location.reload()));
