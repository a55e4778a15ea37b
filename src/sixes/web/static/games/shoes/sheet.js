import { h, named } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/words.js";
/** @import { Child, Pick } from "../../types.js" */
/** @import { ShoesSheet, SkillView } from "./view.js" */
/** @typedef {SkillView & {guessed?: boolean}} Skill in the preview of a sheet being brought, its parent may be a guess */

/** Past this depth branches stop indenting, or a long line of skills would run off a phone. */
const DEEPEST = 3;
/** Nobody scrolls a TV, so it shows only a character's best skills. */
const ON_SCREEN = 6;

/** @param {number} number @param {string} [plus] */
export const signed = (number, plus = "") => (number < 0 ? `−${-number}` : `${plus}${number}`);

/** @param {Skill} skill @param {Pick | null} pick @param {boolean} [lesser] */
function leaf({ name, level, origin, guessed }, pick, lesser) {
  const parts = [
    h("span.level", { "data-level": level < 0 ? "weak" : Math.min(level, 4) }, signed(level)),
    " ",
    h("span.skill-words", {}, named(name), guessed && [" ", h("span.tag", {}, _("parent guessed"))],
      origin && [" ", h("bdi.origin", {}, _("from trying to {action}", { action: origin }))]),
  ];
  return pick ? h("button.skill", { type: "button", onclick: () => pick("skill", name) }, parts) : h("div.skill", { "data-lesser": lesser }, parts);
}

/** @param {ShoesSheet} hero @param {string | null} parent @param {Pick | null} pick @param {Skill[]} lesser @param {number} depth @returns {Child} */
function branches(hero, parent, pick, lesser, depth) {
  const grown = hero.skills.filter((skill) => skill.parent === parent);
  const budding = hero.earned.filter((earned) => earned.parent === parent);
  return grown.length + budding.length > 0 &&
    h("ul.tree", { "data-flat": depth > DEEPEST, "aria-label": parent === null ? _("Skills") : null },
      grown.map((skill) =>
        h("li", { key: skill.name }, leaf(skill, pick, lesser.includes(skill)), branches(hero, skill.name, pick, lesser, depth + 1))),
      budding.map(({ level, action }) => h("li.bud", {}, leaf({ name: _("Not named yet"), level, parent, origin: action }, null))));
}

/** @param {ShoesSheet} hero @param {Pick | null} pick */
export function drawSheet(hero, pick) {
  const statuses = hero.statuses.map(({ name, modifier }) =>
    h("li.status", { "data-good": modifier > 0 }, `${signed(modifier, "+")} `, named(name)));
  const lesser = [...hero.skills].sort((a, b) => b.level - a.level).slice(ON_SCREEN);
  const slots = hero.slots.filter(({ used }) => used > 0).map((slot) => _("level {level}: {used} of {of}", slot));
  return [
    statuses.length > 0 && h("ul.statuses.row", { "aria-label": _("Statuses") }, statuses),
    branches(hero, null, pick, lesser, 0),
    lesser.length > 0 && h("p.unlisted.aside", {}, ngettext("and {n} more", "and {n} more", lesser.length)),
    slots.length > 0 && h("p.slots.aside", {}, _("Slots used at {levels}", { levels: slots.join(" · ") })),
  ];
}
