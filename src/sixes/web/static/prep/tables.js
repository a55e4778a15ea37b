// Random tables, rolled with one tap.
import { drawRows } from "../files/table-rows.js";
import { newKey } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { drawLine } from "../table/line.js";
import { caption } from "./binder.js";
/** @import { Binder } from "./binder.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Answers } from "../types.js" */

/** @param {Table} table @param {string} name */
const choiceOf = ({ view }, name) =>
  view.offers.find(({ id }) => id === "table-roll")?.fields.find((field) => field.name === "table")?.choices.find(({ value }) => value === name);

/** @param {Table} table @param {string} name */
const called = (table, name) => choiceOf(table, name)?.label ?? name;

/** @param {Binder} binder @param {string} name */
const secretTable = ({ table }, name) => table.view.preparation?.tables.find((each) => each.name === name);

/** @param {Binder} binder @param {string} name */
export const findsTable = (binder, name) => binder.finds(called(binder.table, name), ...(secretTable(binder, name)?.rows.map(([, result]) => result) ?? []));

/** Past the tool's own form, which would remember "Only me" for the GM's next roll. @param {Table} table @param {string} offer @param {Answers} answers */
function post(table, offer, answers) {
  const entry = table.entries.named(`prep/${offer}`);
  if (entry.busy) return;
  table.entries.settle();
  table.outbox.post(entry.name, { key: newKey(), offer, answers });
}

/** @param {Table} table @param {string} name */
function latestResult({ log }, name) {
  const line = log.lines.filter(({ kind, pieces }) =>
    kind === "table-roll" && pieces.some((piece) => typeof piece === "object" && piece.type === "name" && piece.text === name)).pop();
  return line && h("div.looked-up", {}, drawLine(line, log.tumbling.has(line.id)));
}

/** @param {Binder} binder @param {string} name @param {string} [within] a scene's id */
export function tableFold(binder, name, within = "") {
  const { table } = binder;
  const [secret, title] = [secretTable(binder, name), called(table, name)];
  const roll = (/** @type {string} */ label, /** @type {string} */ seen) =>
    h("button.button.small", { type: "button", "aria-disabled": table.entries.settling, onclick: () => post(table, "table-roll", { table: name, seen }) }, label);
  const discard = async () => {
    if (await confirmed(_("Discard {title} for good?", { title }), _("Discard"))) post(table, "table-remove", { table: name });
  };
  return binder.fold({
    key: `${within}/table/${name}`,
    name: title,
    look: "prep-table",
    head: caption(title),
    beside: [roll(_("Roll in secret"), "secretly"), roll(_("Roll openly"), "all")],
    always: latestResult(table, title),
  }, () => secret
    ? [drawRows(secret),
      h("div.row", {}, button(_("Discard"), discard, ".small"))]
    : h("p.aside", {}, _("This table is no secret: anyone can roll on it.")));
}

/** A scene may name a table that has since been removed. @param {Table} table @param {string} name */
export const isRollable = (table, name) => Boolean(choiceOf(table, name));
