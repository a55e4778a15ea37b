import { newKey } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { _, joined } from "../lib/words.js";
/** @import { Table } from "./table.js" */
/** @import { LogLine } from "../view.js" */

/** Asks first. The offer's form is not needed, since the line says which roll. @param {Table} table @param {LogLine} line */
export async function strike(table, line) {
  const offer = table.view.offers.find(({ id }) => id === "strike");
  const question = joined([_("“{line}”", { line: line.text }), offer?.prompt ?? ""]).join("");
  if (!(await confirmed(question, _("Strike it"), _("Strike this roll?")))) return;
  table.outbox.post("strike", { key: newKey(), offer: "strike", answers: { roll: String(line.change) } });
}
