import { h, section, typed } from "../../lib/dom.js";
import { _, pgettext } from "../../lib/words.js";
import { Asker } from "../../odds/asker.js";
import { fromTable, houseRule } from "../../odds/from-table.js";
/** @import { GameOdds } from "../../types.js" */

const difficulty = houseRule("difficulty", ["static"]) ?? "";
const ties = houseRule("ties", ["twist", "succeed"]) ?? "fail";
const grid = new Asker();
const rules = { difficulty, modifier: "+0", ties };

/** @param {string} name */
const against = (name) => (difficulty ? `vs static ${name}` : `vs ${name}`);
/** A roll whose result turns on a tie. @param {string} question */
const withTies = (question) => (fromTable ? `${question} ties ${ties}` : question);

const askGrid = () => grid.ask(`grid ${rules.difficulty} ${rules.modifier} ties ${rules.ties}`);

/** @param {keyof typeof rules} name @param {string} label @param {string[][]} options each a value and its words */
function rule(name, label, options) {
  const onchange = (/** @type {Event} */ event) => {
    rules[name] = typed(event);
    askGrid();
  };
  return h("label.field", {}, h("span.label", {}, label),
    h("select", { onchange }, options.map(([value, words]) => h("option", { value, selected: value === rules[name] }, words))));
}

function drawGrid() {
  const modifiers = [...Array(13).keys()].map((at) => `${at < 6 ? "" : "+"}${at - 6}`);
  return section(_("Roll for Shoes: level against difficulty"), h("div.card.stack", {},
    h("div.rules", {},
      rule("difficulty", _("Difficulties"), [["", _("Dice")], ["static", pgettext("difficulties", "Static")]]),
      rule("modifier", _("Statuses"), modifiers.map((value) => [value, value === "+0" ? pgettext("statuses", "None") : value])),
      rule("ties", _("Ties"), [["fail", pgettext("what a tie does", "Fail")], ["twist", pgettext("what a tie does", "Twist")], ["succeed", pgettext("what a tie does", "Succeed")]])),
    grid.draw()));
}

askGrid();

/** @type {GameOdds} */
export default {
  examples: [
    [_("A roll"), withTies(`skill 3 +1 ${against("hard")}`)],
    [_("A weakness"), withTies(`weakness 2 ${against("easy")}`)],
    [_("Damage"), `damage 2d6 ${against("hard")}`],
    [_("Advancing"), withTies(`advance 3 with 1 xp ${against("hard")}`)],
  ],
  opening: fromTable ? withTies(`skill 2 ${against("average")}`) : undefined,
  section: drawGrid,
};
