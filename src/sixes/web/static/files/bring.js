import { newKey } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h, redraw, typed } from "../lib/dom.js";
import { sheetBody } from "../table/party.js";
import { Source, remarks } from "./source.js";
import { styled, upload } from "./transfer.js";
/** @import { Table } from "../table/table.js" */
/** @import { Character } from "../types.js" */
/** @typedef {Character & {remarks: string[], wanted: boolean}} Brought */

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
  return h("article.sheet.card", { key: at, "aria-label": `Sheet ${at + 1}` },
    h("label.field", {}, h("span.label", {}, "Name"),
      h("input", { value: sheet.name, dir: "auto", oninput: editing((event) => (sheet.name = typed(event))) })),
    h("div.sheet-head", {}, several && tick("Bring this one", sheet.wanted, () => (sheet.wanted = !sheet.wanted)), table.game.badge(sheet)),
    sheetBody(table, sheet, null),
    remarks(sheet.remarks));
}

/** @param {Table} table @param {Blob} bytes @param {Brought[]} sheets */
async function add(table, bytes, sheets) {
  if (!sheets.some(({ wanted }) => wanted)) throw new Error("Tick at least one sheet to bring.");
  const nameless = sheets.findIndex(({ wanted, name }) => wanted && !name.trim());
  if (nameless >= 0) throw new Error(`${sheets.length > 1 ? `Sheet ${nameless + 1}` : "The character"} needs a name.`);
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
  openDialog("Bring a sheet", (close) => {
    const sheets = source.preview;
    if (!sheets) return source.ask("Paste one character or several, just as they were written", table.game.sampleSheet);
    return [
      source.heading(sheets.length > 1 ? `Here are ${sheets.length} sheets. Do they look right?` : "Does this look right?"),
      h("div.sheets", {}, sheets.map((sheet, at) => previewCard(table, sheet, at, sheets.length > 1))),
      table.isGM && h("div.row", {}, tick("Add as NPCs", npc, () => (npc = !npc))),
      source.refusal(),
      source.button(table.isGM ? "Add to the table" : "Send to the GM", async () => {
        await add(table, source.bytes, sheets);
        kept = null;
        npc = false;
        close();
      }),
      source.backButton(),
    ];
  });
}
