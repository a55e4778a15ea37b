// All that the page itself says: whole sentences or labels with named slots, written as in text/messages.py.
/** @import { Child } from "../types.js" */
/**
 * The slots that a template names, so that the type check finds one that is missing or misspelt.
 * @template {string} T
 * @typedef {T extends `${string}{${infer Slot}}${infer Rest}` ? (Slot extends `${infer Name}:,` ? Name : Slot) | Slots<Rest> : never} Slots
 */

/** floor.js has fetched these, unless the reader's language is English. */
const { code, forms, said } = window.sixesWords ?? { code: "en", forms: [], said: {} };
export const LANGUAGE = code;

/** For dates and numbers: the language as it is written where the reader lives, if the browser says. */
export const LOCALES = [...navigator.languages.filter((tag) => tag.split("-")[0] === code.split("-")[0]), code].filter((tag) => {
  try {
    return Intl.getCanonicalLocales(tag);
  } catch {
    return false;
  }
});

const SLOT = /\{\{|\}\}|\{(\w+)(:,)?\}|[^{}]+/g;

/** @param {string} template @param {Record<string, Child>} [slots] @returns {Child[]} */
function fill(template, slots = {}) {
  return Array.from(template.matchAll(SLOT), ([words, name, grouped]) => {
    if (!name) return words.replace(/([{}])\1/, "$1");
    return grouped ? Number(slots[name]).toLocaleString(LOCALES) : slots[name];
  });
}

/** By its FNV-1a hash, as in web/page.py. @param {string} key the English, after any context */
function lookUp(key) {
  if (code === "en") return undefined;
  let hash = 0x811c9dc5;
  for (const letter of key) hash = Math.imul(hash ^ Number(letter.codePointAt(0)), 0x01000193);
  return said[hash >>> 0];
}

/** @param {string} english */
function inLanguage(english, key = english) {
  const words = lookUp(key);
  return typeof words === "string" ? words : english;
}

/** @param {string} one @param {string} many @param {number} n @param {Record<string, Child>} [slots] */
function fillPlural(one, many, n, slots) {
  const [words, count] = [lookUp(one), Math.abs(n)];
  const form = Array.isArray(words) && words[forms[count] ?? forms[100 + (count % 100)]];
  return fill(form || (n === 1 ? one : many), { n, ...slots });
}

/** @template {string} T @param {T} english @param {Record<Slots<T>, string | number>} [slots] */
export const _ = (english, slots) => fill(inLanguage(english), slots).join("");

/** For English that has another sense elsewhere. @template {string} T @param {string} context @param {T} english @param {Record<Slots<T>, string | number>} [slots] */
export const pgettext = (context, english, slots) => fill(inLanguage(english, `${context}\x04${english}`), slots).join("");

/**
 * The number is the slot `n`.
 * @template {string} T @param {T} one @param {T} many @param {number} n @param {Record<Exclude<Slots<T>, "n">, string | number>} [slots]
 */
export const ngettext = (one, many, n, slots) => fillPlural(one, many, n, slots).join("");

/** As `_`, for slots that hold elements. @template {string} T @param {T} english @param {Record<Slots<T>, Child>} slots */
export const rich = (english, slots) => fill(inLanguage(english), slots);

/**
 * As `ngettext`, for slots that hold elements.
 * @template {string} T @param {T} one @param {T} many @param {number} n @param {Record<Exclude<Slots<T>, "n">, Child>} [slots]
 */
export const nrich = (one, many, n, slots) => fillPlural(one, many, n, slots);

/**
 * What a stored string reads as, if it is built in. Commands still take the stored one.
 * @param {{labels?: import("../view.js").SheetView["labels"]}} holder @param {string} field @param {string} stored
 */
export function labelOf({ labels }, field, stored) {
  const label = labels?.[field]?.[stored];
  return typeof label === "string" ? label : stored;
}

/** A handout's, or a table's, which goes by its pack's name at first. @param {import("../view.js").HandoutView | import("../view.js").View} titled */
export const titleOf = (titled) => ("setting" in titled ? labelOf(titled.setting, "name", titled.title) : labelOf(titled, "title", titled.title));

/** As in "Doc, Bart and Kate". @param {Child[]} items @returns {Child[]} */
export function allOf(items) {
  if (items.length < 2) return items;
  return rich("{first} and {last}", { first: joined(items.slice(0, -1), ", "), last: items[items.length - 1] }).flat();
}

/** Whole sentences, or the items of a list, one after another. Empty ones are left out. @param {Child[]} parts @returns {Child[]} */
export const joined = (parts, between = " ") => parts.filter(Boolean).flatMap((part) => [between, part]).slice(1);
