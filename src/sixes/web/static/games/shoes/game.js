import { h } from "../../lib/dom.js";
import { _, labelOf, pgettext, rich } from "../../lib/words.js";
import { drawUnsettled } from "../../table/roll-card.js";
import { concernsMe, isMine } from "../../table/sides.js";
import { drawCall, drawThrows, drawThrowsInSpotlight } from "./call.js";
import { howTo } from "./how-to.js";
import { drawNewSkill } from "./new-skill.js";
import { drawGlance, drawSheet, signed, skillLabel } from "./sheet.js";
import { wardrobe } from "./wardrobe.js";
/** @import { Game, LiveView, Unsettled } from "../../types.js" */
/** @import { LogLine } from "../../view.js" */
/** @import { GameView, ShoesSheet } from "./view.js" */

/** @param {GameView} view @returns {Unsettled[]} */
function unsettled(view) {
  return view.rolls.filter(({ target }) => !target).map(({ id, character, name, skill, level, action, against, suggested }) => {
    const using = `${skillLabel(view, character, skill)} ${signed(level)}`;
    const rival = view.characters.find((one) => one.name === against);
    return {
      id,
      action,
      sides: [
        { who: character, name, using, faces: [], pool: Math.abs(level) },
        { who: rival?.id, name: against ?? _("The GM"), faces: [], pool: 0 },
      ],
      text: against
        // Translators: {using} is a skill and its level, such as "Climbing 2".
        ? _("{name} is about to roll {using} against {rival}.", { name, using, rival: against })
        : _("{name} is about to roll {using}.", { name, using }),
      note: suggested ? _("The GM suggests {skill}.", { skill: skillLabel(view, character, suggested) }) : "",
    };
  });
}

/** A waiting roll is either thrown or dropped, and one that simply happens is dropped with a verdict. @param {LogLine[]} lines @param {ShoesSheet} hero */
function withdrawn(lines, { id, name }) {
  const marked = (/** @type {LogLine} */ { pieces }) => pieces.flatMap((piece) => (typeof piece === "object" && "text" in piece ? piece : []));
  const dropped = (/** @type {LogLine} */ line) => line.kind === "shoes.dropped" && marked(line)[0]?.text === name;
  const end = lines.find((line) => !line.undone && (dropped(line) || (line.kind === "shoes.rolled" && line.roll?.sides[0].who === id)));
  return end !== undefined && dropped(end) && !marked(end).some(({ type }) => type === "verdict");
}

/** @param {GameView} view */
export const ofPack = ({ first_skill, setting }) => ({
  // Translators: an example to paste, so its labels must be ones that a pasted sheet can have.
  sampleSheet: _("Name: Pip\nXP: 2\n{skill} 1\n  Climbing 2\n    Climbing Drainpipes 3", { skill: labelOf(setting, "skills", first_skill) }),
});

/** @type {Omit<Game<ShoesSheet, GameView>, "sampleSheet">} */
export default {
  badge: (hero) => !hero.npc && h("span.xp", {}, rich("{xp} XP", { xp: h("strong", {}, hero.xp) })),
  sheet: drawSheet,
  glance: drawGlance,
  wardrobe,
  unsettled,
  withdrawing: "withdraw",
  withdrawn,
  declaring: ["shoes.declared"],
  stage(view) {
    const troupe = { view, game: { wardrobe } };
    // The GM, the roller and the defender each have a card for the roll already.
    const rolls = view.me.role === "gm" ? [] : unsettled(view).filter((roll) => !concernsMe(troupe, roll));
    const throws = drawThrows(troupe, view.rolls.filter(({ character }) => !isMine(troupe, character)));
    return rolls.length + throws.length > 0 &&
      h("div.stage.stack", { role: "group", "aria-label": _("Declared rolls") }, throws, rolls.map((roll) => drawUnsettled(troupe, roll, true)));
  },
  passing: ["wound", "waive"],
  shortcuts: ({ id, statuses, labels }) => [
    { offer: `status:${id}`, label: _("Status") },
    {
      offer: `take:${id}`,
      label: pgettext("remove a status", "Heal"),
      idle: statuses.length === 0,
      picks: statuses.map(({ name, modifier }) => ({
        label: _("Remove {modifier} {status}", { modifier: signed(modifier, "+"), status: labelOf({ labels }, "statuses", name) }),
        answers: { thing: `status:${name}` },
      })),
    },
  ],
  tools: ["call", "whisper", "npc"],
  making: ["join"],
  howTo,
  firstRoll: () => _("Say what you try, and press Roll. The higher total wins. Failing earns XP, and all sixes a new skill."),
  spotlight(table) {
    const view = /** @type {LiveView & GameView} */ (table.view);
    return [drawNewSkill(table, view), drawCall(table, view), drawThrowsInSpotlight(table, view)].flat();
  },
};
