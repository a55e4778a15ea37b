// A field's choices, as chips. A long list shows the likeliest few, and opens in full as a sheet.
import { openDialog } from "../lib/dialog.js";
import { h, redraw, typed } from "../lib/dom.js";
import { _, ngettext, pgettext } from "../lib/words.js";
/** @import { Entry } from "./entries.js" */
/** @import { Answers } from "../types.js" */
/** @import { Choice, Field } from "../view.js" */
/** @typedef {(last: Answers) => void} Send */

/** How many choices are shown whole, and how many stand for a longer list. */
const ON_A_CARD = { whole: 5, shown: 4 };
const IN_A_DIALOG = { whole: 12, shown: 10 };

/** @param {Field} field */
export const sendsAtOnce = (field) => field.instant && field.kind === "one";

/** @param {Field} field */
export const hasOdds = (field) => field.choices.some(({ chance }) => chance !== null);

/** @param {Choice} choice */
function face({ label, hint, chance }) {
  return [
    h("bdi.chip-label", {}, label),
    hint && [" ", h("small", { "data-chance": chance !== null }, hint)],
    chance !== null && h("progress", { max: 1, value: chance, "aria-hidden": true, "data-chance": true }),
  ];
}

/** @param {Field} field @param {Entry} entry @param {Choice} choice */
function pickable(field, entry, choice) {
  const many = field.kind === "many";
  const picked = [entry.value(field)].flat();
  const checked = picked.includes(choice.value);
  const toggled = checked ? picked.filter((value) => value !== choice.value) : [...picked, choice.value];
  const single = checked && !field.required ? "" : choice.value;
  const onclick = () => entry.set(field.name, many ? toggled : single);
  const input = h("input", { type: many ? "checkbox" : "radio", name: field.name, checked, onclick });
  return h("label.chip", { key: choice.value, "data-on": checked }, input, face(choice));
}

/** @param {Field} field @param {Entry} entry @param {Choice} choice @param {() => void} onclick */
function pressable(field, entry, choice, onclick) {
  const { offer, table: { game, view } } = entry;
  const standing = (offer && game.chosen?.(view, offer, field)) ?? field.default;
  const on = choice.value === (sendsAtOnce(field) ? standing : entry.value(field));
  const marks = { key: choice.value, "data-on": on, "aria-current": on || null, "aria-disabled": sendsAtOnce(field) && entry.busy };
  return h("button.chip", { type: "button", ...marks, onclick }, face(choice));
}

/** @param {Field} field @param {Entry} entry @param {Send} send @param {Choice[]} shown */
export function chips(field, entry, send, shown = field.choices) {
  const instant = sendsAtOnce(field);
  const chip = (/** @type {Choice} */ choice) =>
    instant ? pressable(field, entry, choice, () => send({ [field.name]: choice.value })) : pickable(field, entry, choice);
  return h("div.chips", { "data-odds": hasOdds(field), "data-instant": instant }, shown.map(chip));
}

/** The choices with these values, each once and in this order. @param {Field} field @param {unknown[]} values */
function withValues(field, values) {
  const byValue = new Map(field.choices.map((choice) => [choice.value, choice]));
  return [...new Set(values)].flatMap((value) => byValue.get(String(value)) ?? []);
}

/** @param {Field} field @param {Entry} entry @param {boolean} roomy */
function likeliest(field, entry, roomy) {
  const all = field.choices.map(({ value }) => value);
  const latest = withValues(field, entry.latest(field)).slice(0, 2).map(({ value }) => value);
  const rest = roomy ? all : [field.default, ...all.reverse()];
  const few = withValues(field, [...latest, ...rest]).slice(0, (roomy ? IN_A_DIALOG : ON_A_CARD).shown);
  const [chosen] = withValues(field, [entry.value(field)]);
  return chosen && !few.includes(chosen) ? [chosen, ...few.slice(0, -1)] : few;
}

/** As a search compares it. @param {string} text */
export const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {Field} opened @param {Entry} entry @param {Send} send */
function openAll(opened, entry, send) {
  let sought = "";
  const oninput = (/** @type {Event} */ event) => {
    sought = typed(event);
    redraw();
  };
  openDialog(entry.titled(opened.label), (close) => {
    const field = entry.offered && entry.form.fields.find(({ name }) => name === opened.name);
    if (!field) return void close();
    const pick = (/** @type {Choice} */ { value }) => {
      close();
      entry.use(field.name, value);
      if (sendsAtOnce(field)) send({ [field.name]: value });
      else entry.set(field.name, value);
    };
    const found = withValues(field, [...entry.latest(field), ...field.choices.map(({ value }) => value)])
      .filter(({ label }) => plain(label).includes(plain(sought.trim())));
    return [
      h("label.field", {}, h("span.label", {}, pgettext("label of a box", "Search")), h("input", { type: "search", value: sought, dir: "auto", oninput })),
      h("div.every", { "data-stale": entry.stale },
        found.map((choice) => pressable(field, entry, choice, () => pick(choice))),
        found.length === 0 && h("p.aside", { role: "status" }, _("Nothing here has that in its name."))),
    ];
  });
}

/** @param {Field} field @param {Entry} entry @param {Send} send @param {boolean} roomy */
export function choices(field, entry, send, roomy) {
  const count = field.choices.length;
  // With no usual answer, as for a class, the list is a menu to be read through.
  const habitual = field.kind === "one" && (field.instant || field.default !== "");
  const long = habitual && count > (roomy ? IN_A_DIALOG : ON_A_CARD).whole;
  const all = { type: "button", "aria-haspopup": "dialog", onclick: () => openAll(field, entry, send) };
  return h("fieldset.field", { key: field.name, "data-long": long },
    h("legend.label", {}, field.label),
    chips(field, entry, send, long ? likeliest(field, entry, roomy) : field.choices),
    // Translators: a small button that opens the whole list of skills, characters or the like.
    long && h("button.all", all, ngettext("All {n}…", "All {n}…", count)),
    field.hint && h("p.aside", {}, field.hint));
}
