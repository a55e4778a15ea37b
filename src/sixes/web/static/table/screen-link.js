import { screenPath } from "../lib/addresses.js";
import { attempt } from "../lib/announce.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { button, h, redraw } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { drawShortCode, shareable } from "./links.js";
import { addressOf } from "./reach.js";
/** @import { Table } from "./table.js" */

/** The server cannot show a link twice, so the last one is kept here. @param {Table} table */
export async function openScreenLink(table) {
  const token = table.remembered("screen", "");
  async function cutOff() {
    if (!(await confirmed(_("Every big screen will go blank, until it opens the new link. The invite and its code are replaced too, and everyone seated stays."), _("Cut them off")))) return;
    token.set((await table.call("DELETE", "/screens")).token);
    redraw();
  }
  if (!token.get()) token.set((await table.call("POST", "/screens")).token);
  const path = () => `${screenPath(table.view.id)}#seat=${token.get()}`;
  openDialog(_("Big screen"), () => [
    shareable(table, addressOf(table) + path(), _("For a TV or a stream. It shows the dice, the party and the invite, and no secrets."), drawShortCode(table)),
    h("div.row", {},
      h("a.button.small", { href: path(), target: "_blank" }, _("Open in a new tab")),
      button(_("Cut off every big screen"), () => attempt(cutOff), ".small")),
  ]);
}
