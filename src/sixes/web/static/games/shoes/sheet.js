import { h, named } from "../../lib/dom.js";
import { _, labelOf } from "../../lib/words.js";
/** @import { Child, Pick } from "../../types.js" */
/** @import { View } from "../../view.js" */
/** @import { ShoesSheet, SkillView } from "./view.js" */
/** @typedef {SkillView & {guessed?: boolean}} Skill in the preview of a sheet being brought, its parent may be a guess */

/** Past this depth branches stop indenting, or a long line of skills would run off a phone. */
const DEEPEST = 3;

/** @param {number} number @param {string} [plus] */
export const signed = (number, plus = "") => (number < 0 ? `−${-number}` : `${plus}${number}`);

/** A character's skill, as its reader knows it. @param {View} view @param {string} who @param {string} skill */
export const skillLabel = ({ characters }, who, skill) => labelOf(characters.find(({ id }) => id === who) ?? {}, "skills", skill);

/** @param {ShoesSheet} hero @param {Skill} skill @param {Pick | null} pick */
export function leaf(hero, { name, level, origin, guessed }, pick) {
  const parts = [
    h("span.level", { "data-level": level < 0 ? "weak" : Math.min(level, 4) }, signed(level)),
    " ",
    h("span.skill-words", {}, named(labelOf(hero, "skills", name)), guessed && [" ", h("span.tag", {}, _("parent guessed"))],
      // Translators: under a skill. {action} is the player's own words, such as "climb the wall".
      origin && [" ", h("bdi.origin", {}, origin.startsWith("“") ? origin : _("from trying to {action}", { action: origin }))]),
  ];
  return pick ? h("button.skill", { type: "button", onclick: () => pick("skill", name) }, parts) : h("div.skill", {}, parts);
}

/** @param {ShoesSheet} hero @param {string | null} parent @param {Pick | null} pick @param {number} depth @returns {Child} */
function branches(hero, parent, pick, depth) {
  const grown = hero.skills.filter((skill) => skill.parent === parent);
  const budding = hero.earned.filter((earned) => earned.parent === parent);
  return grown.length + budding.length > 0 &&
    h("ul.tree", { "data-flat": depth > DEEPEST, "aria-label": parent === null ? _("Skills") : null },
      grown.map((skill) =>
        h("li", { key: skill.name }, leaf(hero, skill, pick), branches(hero, skill.name, pick, depth + 1))),
      budding.map(({ level, action }) => h("li.bud", {}, leaf(hero, { name: _("Not named yet"), level, parent, origin: action }, null))));
}

/** @param {ShoesSheet} hero */
function drawStatuses(hero) {
  const { statuses } = hero;
  return statuses.length > 0 && h("ul.statuses.row", { "aria-label": _("Statuses"), "data-vital": true }, statuses.map(({ name, modifier }) =>
    h("li.status", { "data-good": modifier > 0 }, `${signed(modifier, "+")} `, named(labelOf(hero, "statuses", name)))));
}

/** Their best skill, and what ails them. @param {ShoesSheet} hero */
export function drawGlance(hero) {
  const [best] = [...hero.skills].reverse().sort((a, b) => b.level - a.level);
  return [best && leaf(hero, { ...best, origin: "" }, null), drawStatuses(hero), !hero.npc && h("p.xp", {}, _("{xp} XP", { xp: hero.xp }))];
}

/** @param {ShoesSheet} hero @param {Pick | null} pick */
export function drawSheet(hero, pick) {
  // Translators: how many of a level's skill slots are used, as in "level 2: 1 of 4".
  const slots = hero.slots.filter(({ used }) => used > 0).map((slot) => _("level {level}: {used} of {of}", slot));
  return [
    drawStatuses(hero),
    branches(hero, null, pick, 0),
    // Translators: {levels} is one or more of "level {level}: {used} of {of}".
    slots.length > 0 && h("p.slots.aside", {}, _("Slots used at {levels}", { levels: slots.join(" · ") })),
  ];
}
