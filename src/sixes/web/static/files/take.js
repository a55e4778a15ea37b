import { attempt, speak } from "../lib/announce.js";
import { openDialog } from "../lib/dialog.js";
import { button, h, redraw, tickChip } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { layOutForPrint } from "./print.js";
import { download, fetchFile, styled } from "./transfer.js";
/** @import { Table } from "../table/table.js" */
/** @import { SheetView } from "../view.js" */

const STYLES = [["text", _("Plain text")], ["markdown", _("Markdown")], ["bbcode", _("BBCode")]];

/** Copy, download or print a sheet. @param {Table} table @param {SheetView} character */
export async function openTake(table, character) {
  const path = (/** @type {string} */ style) => `/sheets/${encodeURIComponent(character.id)}?style=${style}`;
  // Copying must happen within the tap, so every style is fetched first.
  const [texts] = await Promise.all([Promise.all(STYLES.map(async ([style]) => (await fetchFile(table, path(style))).text())), styled]);
  let shown = 0;
  let copied = false;

  function copy() {
    dialog.querySelector("textarea")?.select();
    copied = document.execCommand("copy"); // plain HTTP has no clipboard API
    if (copied) speak(_("Copied."));
    redraw();
  }

  /** @param {string[]} style @param {number} at */
  function chip([, label], at) {
    const show = () => {
      shown = at;
      copied = false;
      redraw();
    };
    return tickChip(label, at === shown, show, "style");
  }

  const dialog = openDialog(_("{name}’s sheet", { name: character.name }), () => [
    h("div.chips", { role: "radiogroup", "aria-label": _("Style") }, STYLES.map(chip)),
    h("textarea.typed", { rows: 9, readonly: true, value: texts[shown], "aria-label": _("The sheet") }),
    button(copied ? _("Copied") : _("Copy"), copy, ".primary.big"),
    h("div.row", {}, button(_("Download JSON"), () => attempt(() => download(table, path("json")))), button(_("Print"), () => print())),
  ]);
  dialog.addEventListener("close", layOutForPrint(table, character));
}
