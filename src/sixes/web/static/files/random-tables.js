// Adding random tables: paste, look, and only then keep.
import { newKey } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { button, h, redraw, tickChip, typed } from "../lib/dom.js";
import { _, ngettext, pgettext } from "../lib/words.js";
import { Source, remarks } from "./source.js";
import { drawRows, rowsStyled } from "./table-rows.js";
import { styled, upload } from "./transfer.js";
/** @import { Table } from "../table/table.js" */
/** @import { OfferView, RandomTableView } from "../view.js" */
/** @typedef {RandomTableView & {remarks: string[], columns: boolean, exact: object, wanted: boolean}} Pasted */

const SAMPLE = _("Weather\n\n1-3 Drizzle\n4-5 Fog\n6 Frogs");

/** By offer. They outlast the dialog, so a stray tap loses nothing. @type {Map<string, Source<Pasted[]>>} */
const kept = new Map();

/** @param {Table} table @param {Blob} bytes @returns {Promise<Pasted[]>} */
async function read(table, bytes, apart = false) {
  /** @type {{tables: Pasted[], untitled: string}} */
  const { tables, untitled } = await upload(`/tables/${table.view.id}/random-tables/preview?apart=${apart}`, table.token, bytes);
  return tables.map((each) => ({ ...each, name: each.name === untitled ? "" : each.name, wanted: true }));
}

/** @param {Pasted} pasted @param {number} at @param {boolean} several */
function previewCard(pasted, at, several) {
  const flip = () => {
    pasted.wanted = !pasted.wanted;
    redraw();
  };
  const label = pgettext("random table", "Table {number}", { number: at + 1 });
  const size = ngettext("Rolled on {dice}, with {n} row.", "Rolled on {dice}, with {n} rows.", pasted.rows.length, { dice: pasted.dice });
  return h("article.card.stack", { key: at, "aria-label": label },
    h("label.field", {}, h("span.label", {}, _("Name")),
      h("input", { value: pasted.name, dir: "auto", oninput: (/** @type {Event} */ event) => (pasted.name = typed(event)) })),
    several && h("div.row", {}, tickChip(_("Add this one"), pasted.wanted, flip)),
    h("p", {}, size),
    remarks(pasted.remarks),
    h("div.table-scroll", { tabindex: 0, role: "group", "aria-label": _("Rows") }, drawRows(pasted)));
}

/** @param {Pasted[]} tables */
function asAnswers(tables) {
  const wanted = tables.filter((each) => each.wanted);
  if (wanted.length === 0) throw new Error(_("Tick at least one table to add."));
  const nameless = wanted.find(({ name }) => !name.trim());
  if (nameless) {
    throw new Error(tables.length > 1 ? pgettext("random table", "Table {number} needs a name.", { number: tables.indexOf(nameless) + 1 }) : pgettext("random table", "The table needs a name."));
  }
  return { name: wanted[0].name, results: JSON.stringify(wanted.map(({ exact, name }) => ({ ...exact, name }))) };
}

/** @param {Table} table @param {OfferView} offer */
export async function openPaste(table, offer) {
  await Promise.all([styled, rowsStyled]);
  const source = kept.get(offer.id) ?? new Source(offer.id, (bytes) => read(table, bytes));
  kept.set(offer.id, source);
  const entry = table.entries.named(`paste/${offer.id}`);
  const add = async (/** @type {Pasted[]} */ tables) => {
    if (entry.sending) return;
    entry.error = "";
    table.outbox.post(entry.name, { key: newKey(), offer: offer.id, answers: asAnswers(tables) });
  };
  const takeApart = () => source.run(async () => (source.preview = await read(table, source.bytes, true)));
  const dialog = openDialog(offer.label, () => {
    const tables = source.preview;
    if (!tables) {
      entry.error = "";
      return source.ask(_("Paste a list, or one table or several, just as you found them"), SAMPLE);
    }
    return [
      source.heading(tables.length > 1
        ? ngettext("Here is {n} table. Does it look right?", "Here are {n} tables. Do they look right?", tables.length)
        : _("Does this look right?")),
      tables.map((pasted, at) => previewCard(pasted, at, tables.length > 1)),
      tables.some(({ columns }) => columns) && button(_("Make each column a table"), takeApart),
      source.refusal() || (entry.error && h("p.error", { role: "alert", "data-of": entry.name }, entry.error)),
      source.button(ngettext("Add the table", "Add the tables", tables.filter(({ wanted }) => wanted).length), () => add(tables)),
      source.backButton(),
    ];
  });
  entry.onaccepted = () => {
    kept.delete(offer.id);
    source.text = "";
    dialog.close();
  };
}
