import { h, named } from "../../lib/dom.js";
import { howTo } from "./how-to.js";
import { drawSheet, signed } from "./sheet.js";
/** @import { Game } from "../../types.js" */
/** @import { Declared, Hero, ShoesView } from "./types.js" */

/** @param {Declared} roll */
function declared({ id, name, skill, level, action, against, suggested }) {
  return h("li.declared", { key: id },
    named(name), " is about to roll ", named(`${skill}\u00a0${signed(level)}`),
    against && [" against ", named(against)],
    action && h("bdi.action", {}, `to ${action}`),
    suggested && h("span.aside", {}, "The GM suggests ", named(suggested), "."));
}

/** @type {Game<Hero, ShoesView>} */
export default {
  badge: (hero) => !hero.npc && h("span.xp", {}, h("strong", {}, hero.xp), " XP"),
  sheet: drawSheet,
  stage(view) {
    // The GM, the roller and the defender each have a card for the roll already.
    const mine = view.characters.filter(({ seat }) => seat === view.me.id).map(({ name }) => name);
    const rolls = view.rolls.filter(({ name, against }) =>
      view.me.role !== "gm" && !mine.includes(name) && !mine.includes(against ?? ""));
    return rolls.length > 0 && h("ul.stage.stack", { "aria-label": "Declared rolls" }, rolls.map(declared));
  },
  passing: ["wound", "waive"],
  howTo,
  sampleSheet: "Name: Pip\nXP: 2\nDo Anything 1\n  Climbing 2\n    Climbing Drainpipes 3",
  cheer: (line) => (line.kind === "shoes.learned" ? "New skill!" : null),
};
