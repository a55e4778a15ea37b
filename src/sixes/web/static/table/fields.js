import { h, typed } from "../lib/dom.js";
import { _ } from "../lib/words.js";
/** @import { Entry } from "./entries.js" */
/** @import { Answers } from "../types.js" */
/** @import { Choice, Field } from "../view.js" */

/** @param {Field} field */
export const sendsAtOnce = (field) => field.instant && field.kind === "one";

/** What stands for a field that is folded away. @param {Field} field @param {Entry} entry */
export function gist(field, entry) {
  if (field.name === "faces") return _("Own dice");
  const chosen = field.choices.find(({ value }) => value === entry.value(field));
  return chosen ? _("{field}: {choice}", { field: field.label, choice: chosen.label }) : field.label;
}

/** @param {Choice} choice */
function face({ label, hint, chance }) {
  return [
    h("bdi.chip-label", {}, label),
    hint && [" ", h("small", {}, hint)],
    chance !== null && h("progress", { max: 1, value: chance, "aria-hidden": true }),
  ];
}

/** @param {Field} field @param {Entry} entry @param {Choice} choice */
function pickable(field, entry, choice) {
  const many = field.kind === "many";
  const picked = [entry.value(field)].flat();
  const checked = picked.includes(choice.value);
  const toggled = checked ? picked.filter((value) => value !== choice.value) : [...picked, choice.value];
  const single = checked && !field.required ? "" : choice.value;
  const input = h("input", {
    type: many ? "checkbox" : "radio",
    name: field.name,
    checked,
    onclick: () => entry.set(field.name, many ? toggled : single),
  });
  return h("label.chip", { key: choice.value, "data-on": checked }, input, face(choice));
}

/** @param {Field} field @param {Entry} entry @param {(last: Answers) => void} send */
function choices(field, entry, send) {
  const instant = (/** @type {Choice} */ choice) =>
    h("button.chip", {
      type: "button",
      key: choice.value,
      "data-on": choice.value === field.default,
      "aria-current": choice.value === field.default || null,
      "aria-disabled": entry.busy,
      onclick: () => send({ [field.name]: choice.value }),
    }, face(choice));
  const chips = field.choices.map((choice) => (sendsAtOnce(field) ? instant(choice) : pickable(field, entry, choice)));
  const odds = field.choices.some(({ chance }) => chance !== null);
  return h("fieldset.field", { key: field.name },
    h("legend.label", {}, field.label),
    h("div.chips", { "data-odds": odds, "data-instant": sendsAtOnce(field) }, chips),
    field.hint && h("p.aside", {}, field.hint));
}

/** @param {Field} field @param {Entry} entry */
function box(field, entry) {
  const common = {
    name: field.name,
    value: String(entry.value(field)),
    placeholder: field.hint || null,
    "aria-required": field.required,
    autocomplete: "off",
    dir: "auto",
    oninput: (/** @type {Event} */ event) => entry.set(field.name, typed(event), true),
  };
  const range = field.kind === "number" ? { type: "number", min: field.least, max: field.most } : {};
  const control = field.kind === "long" ? h("textarea", { ...common, rows: 4 }) : h("input", { ...range, ...common });
  return h("label.field", { key: field.name }, h("span.label", {}, field.label), control);
}

/** @param {Field} field @param {Entry} entry @param {(last: Answers) => void} send */
export function drawField(field, entry, send) {
  return field.kind === "one" || field.kind === "many" ? choices(field, entry, send) : box(field, entry);
}
