import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { _, titleOf } from "../lib/words.js";
import { allShown, drawHandout, markRead } from "./shown.js";
/** @import { Table } from "./table.js" */
/** @import { HandoutView } from "../view.js" */

/** One handout, above a list of all that have been shown. @param {Table} table @param {HandoutView} first */
export function openReader(table, first) {
  let chosen = first.id;
  markRead(table, first);

  /** @param {HandoutView} handout */
  function drawRow(handout) {
    const onclick = () => {
      chosen = handout.id;
      markRead(table, handout);
      dialog.scrollTo(0, 0);
    };
    const note = handout.on_show ? _("Where we are") : handout.secret && (table.isGM ? _("For chosen players") : _("For you alone"));
    return h("button.chip", { type: "button", key: handout.id, "aria-current": handout.id === chosen || null, onclick },
      h("bdi.chip-label", {}, titleOf(handout)), note && h("small", {}, note));
  }

  const dialog = openDialog(_("Handouts"), () => {
    const all = allShown(table);
    const handout = all.find(({ id }) => id === chosen);
    return [
      handout ? h("article.stack", { key: chosen, tabindex: 0 }, drawHandout(table, handout)) : h("p.aside", {}, _("That handout is no longer here.")),
      all.some((other) => other !== handout) &&
        h("section.shelf.stack", {}, h("h3", {}, table.isGM ? _("All that you have shown") : _("All that you have been shown")), all.map(drawRow)),
    ];
  });
  dialog.classList.add("reader");
}
