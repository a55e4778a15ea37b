// Deleting a table, taking it back, and emptying the bin.
import { attempt, speak } from "../../lib/announce.js";
import { openDialog } from "../../lib/dialog.js";
import { button, h, named } from "../../lib/dom.js";
import { day } from "../../lib/time.js";
import { _, allOf, ngettext, pgettext, rich } from "../../lib/words.js";
import { asHost, catalogue, refresh } from "./catalogue.js";
import { drawFacts, isEmpty, lengthOf } from "./facts.js";
/** @import { Binned, Listed } from "./catalogue.js" */

const DAY_MS = 24 * 60 * 60 * 1000;
/** The id of the table that was last deleted from this page. */
let justDeleted = "";

/** @param {Listed} table */
function whatGoes(table) {
  if (table.state !== "ready") return _("Whatever it holds goes with it.");
  if (isEmpty(table)) return _("Any chat, handouts, NPCs and notes go with it.");
  const { length } = table.characters;
  const parts = [length > 0 && ngettext("{n} character", "{n} characters", length), ...lengthOf(table), _("the whole story")].filter(Boolean);
  // Translators: {things} is a list, such as "3 characters, 2 evenings and the whole story".
  return rich("With it go {things}.", { things: allOf(parts) });
}

/** The facts are fetched afresh, since the table may have been played while this page lay open. @param {string} id */
export async function askToDelete(id) {
  /** @type {Listed} */
  const table = await asHost("GET", `/api/tables/${id}/summary`);
  const { days } = catalogue.bin;
  openDialog(_("Delete this table?"), (close) => {
    async function remove() {
      await asHost("DELETE", `/api/tables/${id}`);
      justDeleted = id;
      close();
      speak(_("“{title}” is in the bin.", { title: table.title }));
      await refresh();
    }
    return [
      h("div.card", {}, drawFacts(table)),
      h("p", {}, whatGoes(table), " ", _("Its links stop working at once.")),
      h("p", {}, ngettext("You can take it back from the bin for {n} day.", "You can take it back from the bin for {n} days.", days)),
      h("div.row", {}, button(_("Move it to the bin"), () => attempt(remove), ".primary"), button(pgettext("a table, not to be deleted", "Keep it"), close)),
    ];
  });
}

/** @param {Binned} table */
function takeBackButton({ id, title }) {
  async function takeBack() {
    await asHost("POST", `/api/bin/${id}/restore`).finally(refresh);
    speak(_("“{title}” is back.", { title }));
  }
  return button(pgettext("out of the bin", "Take it back"), () => attempt(takeBack), ".small");
}

function askToEmpty() {
  const { tables } = catalogue.bin;
  openDialog(_("Empty the bin?"), (close) => {
    async function empty() {
      await asHost("DELETE", `/api/bin?until=${tables[0].deleted}`);
      close();
      await refresh();
    }
    const yes = ngettext("Delete {n:,} table for good", "Delete {n:,} tables for good", tables.length);
    return [
      h("p", {}, _("All of this goes for good, with its characters and stories. It cannot be taken back.")),
      h("ul.stack", {}, tables.map((table) => h("li.card", { key: table.id }, drawFacts(table)))),
      h("div.row", {}, button(yes, () => attempt(empty), ".primary"), button(_("Cancel"), close)),
    ];
  });
}

/** @param {Binned} table */
const binnedRow = (table) =>
  h("li.card.stack", { key: table.id }, drawFacts(table),
    h("div.listed", {}, h("p.aside", {}, _("Kept until {day}", { day: day(table.deleted + catalogue.bin.days * DAY_MS) })), takeBackButton(table)));

function openBin() {
  openDialog(_("The bin"), () => {
    const { tables } = catalogue.bin;
    if (tables.length === 0) return h("p", {}, _("The bin is empty."));
    return [
      h("p", {}, _("A table comes back whole, and everyone’s link works again.")),
      h("ul.stack", {}, tables.map(binnedRow)),
      h("div.row", {}, button(_("Empty the bin…"), askToEmpty)),
    ];
  });
}

export function drawBinButton() {
  const { length } = catalogue.bin.tables;
  return length > 0 && button(ngettext("Open the bin ({n:,} table)", "Open the bin ({n:,} tables)", length), openBin);
}

/** The table that has just been deleted, which keeps its place in the list for a second thought. */
export const lastDeleted = () => catalogue.bin.tables.find(({ id }) => id === justDeleted);

/** @param {Binned} table */
export const deletedRow = (table) =>
  h("li.deleted.listed.card", { key: table.id }, h("p", {}, rich("“{title}” is in the bin.", { title: named(table.title) })), takeBackButton(table));
