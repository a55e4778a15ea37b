// All that the page itself says: whole sentences or labels with named slots, written as in text/messages.py.
/** @import { Child } from "../types.js" */
/**
 * The slots that a template names, so that the type check finds one that is missing or misspelt.
 * @template {string} T
 * @typedef {T extends `${string}{${infer Slot}}${infer Rest}` ? (Slot extends `${infer Name}:,` ? Name : Slot) | Slots<Rest> : never} Slots
 */

/** British, for a list with no comma before its "and". */
const LOCALE = "en-GB";
const LIST = new Intl.ListFormat(LOCALE);
const SLOT = /\{\{|\}\}|\{(\w+)(:,)?\}|[^{}]+/g;

/** @param {string} template @param {Record<string, Child>} [slots] @returns {Child[]} */
function fill(template, slots = {}) {
  return Array.from(template.matchAll(SLOT), ([words, name, grouped]) => {
    if (!name) return words.replace(/([{}])\1/, "$1");
    return grouped ? Number(slots[name]).toLocaleString(LOCALE) : slots[name];
  });
}

/** @param {string} one @param {string} many @param {number} n @param {Record<string, Child>} [slots] */
const fillPlural = (one, many, n, slots) => fill(n === 1 ? one : many, { n, ...slots });

/** @template {string} T @param {T} english @param {Record<Slots<T>, string | number>} [slots] */
export const _ = (english, slots) => fill(english, slots).join("");

/** For English that has another sense elsewhere. @template {string} T @param {string} _context @param {T} english @param {Record<Slots<T>, string | number>} [slots] */
export const pgettext = (_context, english, slots) => fill(english, slots).join("");

/**
 * The number is the slot `n`.
 * @template {string} T @param {T} one @param {T} many @param {number} n @param {Record<Exclude<Slots<T>, "n">, string | number>} [slots]
 */
export const ngettext = (one, many, n, slots) => fillPlural(one, many, n, slots).join("");

/** As `_`, for slots that hold elements. @template {string} T @param {T} english @param {Record<Slots<T>, Child>} slots */
export const rich = (english, slots) => fill(english, slots);

/**
 * As `ngettext`, for slots that hold elements.
 * @template {string} T @param {T} one @param {T} many @param {number} n @param {Record<Exclude<Slots<T>, "n">, Child>} [slots]
 */
export const nrich = (one, many, n, slots) => fillPlural(one, many, n, slots);

/** As in "Doc, Bart and Kate". @param {Child[]} items @returns {Child[]} */
export function allOf(items) {
  const parts = LIST.formatToParts([...items.keys()].map(String));
  return parts.map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}

/** Whole sentences, or the items of a list, one after another. Empty ones are left out. @param {Child[]} parts @returns {Child[]} */
export const joined = (parts, between = " ") => parts.filter(Boolean).flatMap((part) => [between, part]).slice(1);
