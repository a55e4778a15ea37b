import { h } from "../../lib/dom.js";
import { _, allOf, labelOf } from "../../lib/words.js";
import { drawHouseRules, drawSteps } from "../steps.js";
import { signed } from "./sheet.js";
/** @import { GameView } from "./view.js" */

/** @type {Record<string, string>} */
const TIES = {
  fail: _("On a tie, you fail."),
  twist: _("A tie is a partial success, with a twist."),
  succeed: _("On a tie, whoever started the roll succeeds."),
};

/** @param {GameView} view */
function beginning({ first_skill, starting_skills, setting }) {
  const first = labelOf(setting, "skills", first_skill);
  if (starting_skills.length === 0) return _("You begin with one skill, {skill} 1.", { skill: first });
  const skills = [{ name: first, level: 1 }, ...starting_skills].map(({ name, level }) => `${name} ${signed(level)}`);
  return _("You begin with {skills}.", { skills: allOf(skills).join("") });
}

/** @param {GameView} view @returns {Parameters<typeof drawSteps>[0]} */
const steps = (view) => [
  [_("Try anything"), [4], [beginning(view), " ", _("Pick a skill, say what you are up to, and roll. A skill’s level is how many dice you get.")]],
  [_("Beat the other side"), [5, 3], [_("The GM decides how hard it is, or another character picks a skill to resist you. The higher total has its way."), " ", TIES[view.options.ties]]],
  [_("Failing pays"), [1, 2], _("Every roll that you fail earns you 1 XP, and usually makes the story better.")],
  [_("All sixes? New skill!"), [6, 6], _("You gain a skill one level higher, narrower than the one you rolled, and about what you just did. You get to name it.")],
  [_("Or buy it"), [6, 2], _("After a roll, pay 1 XP for each die that wasn’t a six, and gain the skill anyway. What happened still happened.")],
];

/** @param {GameView} view */
export function howTo(view) {
  const { difficulty, throw: thrower } = view.options;
  return [
    drawSteps(steps(view)),
    h("p", {}, _("A status, such as −3 On Fire, changes your total when it matters. A weakness rolls several dice and keeps only the lowest.")),
    h("p", {}, _("When trouble comes for several of you at once, the GM calls for rolls. The opposition is set once, and each of you picks a skill and rolls against that total.")),
    drawHouseRules(view, [
      difficulty === "static" && _("Easy, average, hard and impossible are fixed totals: 3, 6, 9 and 12."),
      thrower === "player" && _("Once the GM has answered your roll, you see the total to beat, and tap Throw."),
    ]),
    h("p", {}, h("strong", {}, _("Running the game?"), " "), _("Describe a place and a problem, then ask what everyone does. Each declared roll comes to you with its odds: tap how hard it is, and tell what happens. For “everybody roll”, tap Call for rolls.")),
  ];
}
