import { h, typed } from "../lib/dom.js";
/** @import { Draft } from "./drafts.js" */
/** @import { Answers, Choice, Field } from "../types.js" */

/** @param {Field} field */
export const sendsAtOnce = (field) => field.instant && field.kind === "one";

/** @param {Choice} choice */
function face({ label, hint, chance }) {
  return [
    h("bdi.chip-label", {}, label),
    hint && [" ", h("small", {}, hint)],
    chance !== null && h("progress", { max: 1, value: chance, "aria-hidden": true }),
  ];
}

/** @param {Field} field @param {Draft} draft @param {Choice} choice */
function pickable(field, draft, choice) {
  const many = field.kind === "many";
  const picked = [draft.value(field)].flat();
  const checked = picked.includes(choice.value);
  const toggled = checked ? picked.filter((value) => value !== choice.value) : [...picked, choice.value];
  const single = checked && !field.required ? "" : choice.value;
  const input = h("input", {
    type: many ? "checkbox" : "radio",
    name: field.name,
    checked,
    onclick: () => draft.set(field.name, many ? toggled : single),
  });
  return h("label.chip", { key: choice.value, "data-on": checked }, input, face(choice));
}

/** @param {Field} field @param {Draft} draft @param {(last: Answers) => void} send */
function choices(field, draft, send) {
  const instant = (/** @type {Choice} */ choice) =>
    h("button.chip", {
      type: "button",
      key: choice.value,
      "data-on": choice.value === field.default,
      "aria-current": choice.value === field.default || null,
      "aria-disabled": draft.busy,
      onclick: () => send({ [field.name]: choice.value }),
    }, face(choice));
  const chips = field.choices.map((choice) => (sendsAtOnce(field) ? instant(choice) : pickable(field, draft, choice)));
  const odds = field.choices.some(({ chance }) => chance !== null);
  return h("fieldset.field", { key: field.name },
    h("legend.label", {}, field.label),
    h("div.chips", { "data-odds": odds, "data-instant": sendsAtOnce(field) }, chips),
    field.hint && h("p.aside", {}, field.hint));
}

/** @param {Field} field @param {Draft} draft */
function box(field, draft) {
  const common = {
    name: field.name,
    value: String(draft.value(field)),
    placeholder: field.hint || null,
    "aria-required": field.required,
    autocomplete: "off",
    dir: "auto",
    oninput: (/** @type {Event} */ event) => draft.set(field.name, typed(event), true),
  };
  const range = field.kind === "number" ? { type: "number", min: field.least, max: field.most } : {};
  const control = field.kind === "long" ? h("textarea", { ...common, rows: 4 }) : h("input", { ...range, ...common });
  return h("label.field", { key: field.name }, h("span.label", {}, field.label), control);
}

/** @param {Field} field @param {Draft} draft @param {(last: Answers) => void} send */
export function drawField(field, draft, send) {
  return field.kind === "one" || field.kind === "many" ? choices(field, draft, send) : box(field, draft);
}
