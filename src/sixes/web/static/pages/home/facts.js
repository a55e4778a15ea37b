// What tells one table from another, in words.
import { h, named } from "../../lib/dom.js";
import { clock, day } from "../../lib/time.js";
import { _, allOf, joined, LOCALES, ngettext } from "../../lib/words.js";
/** @import { Listed } from "./catalogue.js" */

const NAMED = 8;
const WITH_YEAR = new Intl.DateTimeFormat(LOCALES, { dateStyle: "long" });

/** @param {number} at */
function when(at) {
  const [year, thisYear] = [new Date(at), new Date()].map((date) => date.getFullYear());
  if (Number.isNaN(year)) return _("an unknown day"); // an imported table may come from any clock
  return year === thisYear ? _("{day}, {time}", { day: day(at), time: clock(at) }) : WITH_YEAR.format(at);
}

/** @param {Listed} table */
function party({ characters }) {
  if (characters.length <= NAMED) return allOf(characters.map(named));
  return allOf([...characters.slice(0, NAMED - 1).map(named), ngettext("{n} more", "{n} more", characters.length - NAMED + 1)]);
}

/** As in "3 evenings" and "214 rolls". @param {Listed} table */
export const lengthOf = ({ evenings, rolls }) =>
  evenings === 0 ? [] : [ngettext("{n:,} evening", "{n:,} evenings", evenings), ngettext("{n:,} roll", "{n:,} rolls", rolls)];

/** @param {Listed} table */
export const isEmpty = ({ state, characters, evenings }) => state === "ready" && characters.length === 0 && evenings === 0;

/** @param {Listed} table */
function progress(table) {
  if (table.state === "pending") return _("Counting its evenings and rolls…");
  if (table.state === "unreadable") return _("This table cannot be read.");
  if (isEmpty(table)) return _("Empty: no characters, and no rolls");
  return joined(lengthOf(table), ", ").join("") || _("No rolls yet");
}

/** @param {Listed} table */
function lastPlayed(table) {
  const slots = { when: when(table.at) };
  // Translators: {when} is a date, with its time if it is in this year.
  if (table.evenings > 0) return _("Last played {when} (evening {number})", { ...slots, number: table.evenings });
  return isEmpty(table) ? _("Last used {when}", slots) : _("Last played {when}", slots);
}

/** @param {Listed} table */
export const drawFacts = (table) =>
  h("div.facts", {},
    h("h3", { dir: "auto" }, table.title),
    table.characters.length > 0 && h("p", {}, party(table)),
    h("p", {}, joined([table.game_name !== table.title && table.game_name && h("bdi", {}, table.game_name), progress(table)], " · ")),
    h("p.aside", {}, lastPlayed(table)));
