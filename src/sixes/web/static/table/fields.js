import { h, typed } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { choices } from "./choices.js";
/** @import { Entry } from "./entries.js" */
/** @import { Answers } from "../types.js" */
/** @import { Field } from "../view.js" */

/** What stands for a field that is folded away. @param {Field} field @param {Entry} entry */
export function gist(field, entry) {
  if (field.name === "faces") return _("Own dice");
  const picked = [entry.value(field)].flat();
  const chosen = field.choices.filter(({ value }) => picked.includes(value)).map(({ label }) => label);
  return chosen.length > 0 ? _("{field}: {choice}", { field: field.label, choice: chosen.join(", ") }) : field.label;
}

/** @param {Field} field @param {Entry} entry */
function box(field, entry) {
  const common = {
    name: field.name,
    value: String(entry.value(field)),
    placeholder: field.hint || null,
    "aria-required": field.required,
    "aria-invalid": entry.blamed === field.name || null,
    autocomplete: "off",
    dir: "auto",
    oninput: (/** @type {Event} */ event) => entry.set(field.name, typed(event), true),
  };
  const range = field.kind === "number" ? { type: "number", min: field.least, max: field.most } : {};
  const control = field.kind === "long" ? h("textarea", { ...common, rows: 4 }) : h("input", { ...range, ...common });
  return h("label.field", { key: field.name }, h("span.label", {}, field.label), control);
}

/** A form's error, if it belongs beside that field; or, with no field, beside the button. @param {Entry} entry @param {Field} [field] */
export function drawError(entry, field) {
  return entry.error && entry.blamed === field?.name && h("p.error", { role: "alert", "data-of": entry.name }, entry.error);
}

/** @param {Field} field @param {Entry} entry @param {(last: Answers) => void} send @param {boolean} roomy as in a dialog */
export function drawField(field, entry, send, roomy) {
  const chosen = field.kind === "one" || field.kind === "many";
  return [chosen ? choices(field, entry, send, roomy || field.tucked) : box(field, entry), drawError(entry, field)];
}
