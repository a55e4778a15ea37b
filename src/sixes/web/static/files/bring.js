import { newKey } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h, redraw, tickChip, typed } from "../lib/dom.js";
import { _, labelOf, ngettext } from "../lib/words.js";
import { sheetBody } from "../table/sheet.js";
import { Source, remarks } from "./source.js";
import { fetchFile, styled, upload } from "./transfer.js";
/** @import { Table } from "../table/table.js" */
/** @import { SheetView } from "../view.js" */
/** @typedef {SheetView & {remarks: string[], wanted: boolean, class?: string | null}} Brought */
/** @typedef {{characters: Brought[], classes: string[], blank: string | null}} Preview `blank` is a character who gives way to any sheet */

/** Longer text would crowd out the other things that this device remembers. */
const MOST_REMEMBERED = 100_000;

/** It outlasts the dialog, so a stray tap loses nothing. Seats that share a device have one each. @type {Map<Table, Source<Preview>>} */
const kept = new Map();
let [npc, hidden] = [false, false];
/** Stays the same until something is edited, so that trying again cannot add anyone twice. */
let key = "";

/** @param {(event: Event) => unknown} change */
const editing = (change) => (/** @type {Event} */ event) => {
  change(event);
  key = newKey();
  redraw();
};

/** @param {string} label @param {boolean} on @param {() => unknown} flip */
const tick = (label, on, flip) => tickChip(label, on, editing(flip));

/** What this player last sent to the GM, as they typed it. @param {Table} table */
const lastSent = (table) => table.remembered("brought", { text: "", names: /** @type {string[]} */ ([]) });

/** A player's own character of that name. @param {Table} table @param {string} name */
const ownCalled = ({ view, isGM }, name) =>
  view.characters.find((hero) => !isGM && hero.seat === view.me.id && hero.name.toLowerCase() === name.trim().toLowerCase())?.name;

/** @param {Table} table @param {Brought} sheet @param {string[]} classes @param {number} at */
function classField({ view }, sheet, classes, at) {
  const chip = (/** @type {string} */ name) =>
    tickChip(labelOf(view.setting, "class", name), name === sheet.class, editing(() => (sheet.class = name)), `class-${at}`);
  return classes.length > 0 && h("details.tucked", {}, h("summary", {}, sheet.class ? _("Change the class") : _("Choose a class")),
    h("div.chips", { role: "radiogroup", "aria-label": _("Class") }, classes.map(chip)));
}

/** @param {Table} table @param {Preview} preview @param {Brought} sheet @param {number} at */
function previewCard(table, { characters, classes, blank }, sheet, at) {
  const { remarks: doubts, wanted, ...character } = sheet;
  const old = wanted && (ownCalled(table, sheet.name) ?? (sheet === characters.find((each) => each.wanted) && blank));
  return h("article.sheet.card", { key: at, "aria-label": _("Sheet {number}", { number: at + 1 }) },
    h("label.field", {}, h("span.label", {}, _("Name")),
      h("input", { value: sheet.name, dir: "auto", oninput: editing((event) => (sheet.name = typed(event))) })),
    h("p.aside", { role: "status" }, old && _("Once the GM approves, this takes the place of your {old}.", { old })),
    h("div.sheet-head", {},
      characters.length > 1 && tick(_("Bring this one"), wanted, () => (sheet.wanted = !sheet.wanted)), table.game.badge({ ...character, labels: table.view.setting.labels })),
    classField(table, sheet, classes, at),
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
  const query = new URLSearchParams({ key, npc: String(npc && table.isGM), hidden: String(npc && hidden && table.isGM) });
  for (const { wanted, name } of sheets) query.append("name", wanted ? name : "");
  for (const sheet of sheets) query.append("class", sheet.class ?? "");
  await upload(`/tables/${table.view.id}/sheets?${query}`, table.token, bytes);
}

/** @param {Table} table @param {Blob} bytes @returns {Promise<Preview>} */
async function read(table, bytes) {
  /** @type {Preview} */
  const preview = await upload(`/tables/${table.view.id}/sheets/preview`, table.token, bytes);
  const { characters, blank } = preview;
  // Lending a nameless sheet the name of a character who has been played would replace them.
  const own = characters.length > 1 || table.isGM ? "" : blank ?? (ownCalled(table, table.view.me.name) ? "" : table.view.me.name);
  key = newKey();
  return { ...preview, characters: characters.map((sheet) => ({ ...sheet, name: sheet.name ?? own, wanted: true })) };
}

/** @param {Table} table */
function sourceOf(table) {
  const source = kept.get(table) ?? new Source(`sheet:${table.token}`, (bytes) => read(table, bytes));
  kept.set(table, source);
  return source;
}

/** @param {Table} table @param {Source<Preview>} source @param {Brought[]} sheets */
async function remember(table, { text, bytes }, sheets) {
  const wasTyped = text.length <= MOST_REMEMBERED && text === (await bytes.text());
  lastSent(table).set({ text: wasTyped ? text : "", names: sheets.filter(({ wanted }) => wanted).map(({ name }) => name.trim()) });
}

/** Opens sheets that were turned down: as typed here or, from a file or another device, as Sixes writes them. @param {Table} table @param {SheetView[]} sheets */
export async function mend(table, sheets) {
  const { text, names } = lastSent(table).get();
  const written = async (/** @type {SheetView} */ { id }) => (await fetchFile(table, `/sheets/${encodeURIComponent(id)}`)).text();
  const source = sourceOf(table);
  if (!source.text) {
    const same = text && names.length === sheets.length && sheets.every(({ name }) => names.includes(name));
    source.text = same ? text : (await Promise.all(sheets.map(written))).join("\n");
    source.preview = null;
  }
  await openBring(table);
}

/** @param {Table} table */
export async function openBring(table) {
  await styled;
  const source = sourceOf(table);
  openDialog(_("Bring a sheet"), (close) => {
    const { preview } = source;
    if (!preview) return source.ask(_("Paste one character or several, just as they were written"), table.game.sampleSheet);
    const sheets = preview.characters;
    return [
      source.heading(sheets.length > 1
        ? ngettext("Here is {n} sheet. Does it look right?", "Here are {n} sheets. Do they look right?", sheets.length)
        : _("Does this look right?")),
      h("div.sheets", {}, sheets.map((sheet, at) => previewCard(table, preview, sheet, at))),
      table.isGM && h("div.row", {},
        tick(_("Add as NPCs"), npc, () => (npc = !npc)),
        npc && tick(_("Hidden in Prep, with private notes"), hidden, () => (hidden = !hidden))),
      source.refusal(),
      source.button(table.isGM ? _("Add to the table") : _("Send to the GM"), async () => {
        await add(table, source.bytes, sheets);
        if (!table.isGM) await remember(table, source, sheets);
        kept.delete(table);
        source.text = "";
        npc = hidden = false;
        close();
      }),
      source.backButton(),
    ];
  });
}
