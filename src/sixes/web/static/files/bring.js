import { newKey } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h, redraw, typed } from "../lib/dom.js";
import { _, ngettext } from "../lib/words.js";
import { sheetBody } from "../table/sheet.js";
import { Source, remarks } from "./source.js";
import { styled, upload } from "./transfer.js";
/** @import { Table } from "../table/table.js" */
/** @import { SheetView } from "../view.js" */
/** @typedef {SheetView & {remarks: string[], wanted: boolean}} Brought */

/** It outlasts the dialog, so a stray tap loses nothing. @type {Source<Brought[]> | null} */
let kept = null;
let npc = false;
/** Stays the same until something is edited, so that trying again cannot add anyone twice. */
let key = "";

/** @param {(event: Event) => unknown} change */
const editing = (change) => (/** @type {Event} */ event) => {
  change(event);
  key = newKey();
  redraw();
};

/** @param {string} label @param {boolean} on @param {() => unknown} flip */
function tick(label, on, flip) {
  return h("label.chip", { "data-on": on }, h("input", { type: "checkbox", checked: on, onchange: editing(flip) }), h("span.chip-label", {}, label));
}

/** @param {Table} table @param {Brought} sheet @param {number} at @param {boolean} several */
function previewCard(table, sheet, at, several) {
  const { remarks: doubts, wanted, ...character } = sheet;
  return h("article.sheet.card", { key: at, "aria-label": _("Sheet {number}", { number: at + 1 }) },
    h("label.field", {}, h("span.label", {}, _("Name")),
      h("input", { value: sheet.name, dir: "auto", oninput: editing((event) => (sheet.name = typed(event))) })),
    h("div.sheet-head", {}, several && tick(_("Bring this one"), wanted, () => (sheet.wanted = !sheet.wanted)), table.game.badge(character)),
    sheetBody(table, character, null),
    remarks(doubts));
}

/** @param {Table} table @param {Blob} bytes @param {Brought[]} sheets */
async function add(table, bytes, sheets) {
  if (!sheets.some(({ wanted }) => wanted)) throw new Error(_("Tick at least one sheet to bring."));
  const nameless = sheets.findIndex(({ wanted, name }) => wanted && !name.trim());
  if (nameless >= 0) {
    throw new Error(sheets.length > 1 ? _("Sheet {number} needs a name.", { number: nameless + 1 }) : _("The character needs a name."));
  }
  const query = new URLSearchParams({ key, npc: String(npc) });
  for (const { wanted, name } of sheets) query.append("name", wanted ? name : "");
  await upload(`/tables/${table.view.id}/sheets?${query}`, table.token, bytes);
}

/** @param {Table} table @param {Blob} bytes @returns {Promise<Brought[]>} */
async function read(table, bytes) {
  /** @type {{characters: Brought[]}} */
  const { characters } = await upload(`/tables/${table.view.id}/sheets/preview`, table.token, bytes);
  const own = characters.length === 1 && !table.isGM ? table.view.me.name : "";
  key = newKey();
  return characters.map((sheet) => ({ ...sheet, name: sheet.name ?? own, wanted: true }));
}

/** @param {Table} table */
export async function openBring(table) {
  await styled;
  const source = (kept ??= new Source((bytes) => read(table, bytes)));
  openDialog(_("Bring a sheet"), (close) => {
    const sheets = source.preview;
    if (!sheets) return source.ask(_("Paste one character or several, just as they were written"), table.game.sampleSheet);
    return [
      source.heading(sheets.length > 1
        ? ngettext("Here is {n} sheet. Does it look right?", "Here are {n} sheets. Do they look right?", sheets.length)
        : _("Does this look right?")),
      h("div.sheets", {}, sheets.map((sheet, at) => previewCard(table, sheet, at, sheets.length > 1))),
      table.isGM && h("div.row", {}, tick(_("Add as NPCs"), npc, () => (npc = !npc))),
      source.refusal(),
      source.button(table.isGM ? _("Add to the table") : _("Send to the GM"), async () => {
        await add(table, source.bytes, sheets);
        kept = null;
        npc = false;
        close();
      }),
      source.backButton(),
    ];
  });
}
