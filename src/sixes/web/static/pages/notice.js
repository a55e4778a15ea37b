import { button, h, showPage } from "../lib/dom.js";
import { _ } from "../lib/words.js";

/** A dead end, with the ways out. @param {string} title @param {string} text */
export function showNotice(title, text) {
  const ways = h("div.row", {}, h("a.button.primary", { href: "/" }, _("Your tables")), button(_("Try again"), () => location.reload()));
  showPage(h("main.door", {}, h("div.card.stack", {}, h("h1", {}, title), h("p", {}, text), ways)));
}

export const showNoScreen = () =>
  showNotice(_("The big screen needs its link"), _("The GM gets it from the “Big screen” button. Open the whole link here."));
