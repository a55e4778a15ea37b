import { h, named } from "../../lib/dom.js";
import { _, rich } from "../../lib/words.js";
import { howTo } from "./how-to.js";
import { drawSheet, signed } from "./sheet.js";
/** @import { Game } from "../../types.js" */
/** @import { GameView, ShoesSheet, WaitingRoll } from "./view.js" */

/** @param {WaitingRoll} roll */
function declared({ id, name, skill, level, action, against, suggested }) {
  const slots = { name: named(name), skill: named(`${skill}\u00a0${signed(level)}`) };
  return h("li.declared", { key: id },
    against
      ? rich("{name} is about to roll {skill} against {rival}", { ...slots, rival: named(against) })
      : rich("{name} is about to roll {skill}", slots),
    action && h("bdi.action", {}, _("to {action}", { action })),
    suggested && h("span.aside", {}, rich("The GM suggests {skill}.", { skill: named(suggested) })));
}

/** @type {Game<ShoesSheet, GameView>} */
export default {
  badge: (hero) => !hero.npc && h("span.xp", {}, rich("{xp} XP", { xp: h("strong", {}, hero.xp) })),
  sheet: drawSheet,
  stage(view) {
    // The GM, the roller and the defender each have a card for the roll already.
    const mine = view.characters.filter(({ seat }) => seat === view.me.id).map(({ name }) => name);
    const rolls = view.rolls.filter(({ name, against }) =>
      view.me.role !== "gm" && !mine.includes(name) && !mine.includes(against ?? ""));
    return rolls.length > 0 && h("ul.stage.stack", { "aria-label": _("Declared rolls") }, rolls.map(declared));
  },
  passing: ["wound", "waive"],
  making: ["join"],
  howTo,
  sampleSheet: _("Name: Pip\nXP: 2\nDo Anything 1\n  Climbing 2\n    Climbing Drainpipes 3"),
  cheer: (line) => (line.kind === "shoes.learned" ? _("New skill!") : null),
};
