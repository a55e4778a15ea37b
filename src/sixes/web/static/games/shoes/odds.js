import { h, section, typed } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { Asker } from "../../odds/asker.js";
/** @import { GameOdds } from "../../types.js" */

const grid = new Asker();
const rules = { difficulty: "", modifier: "+0", ties: "fail" };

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
      rule("difficulty", _("Difficulties"), [["", _("Dice")], ["static", _("Static")]]),
      rule("modifier", _("Statuses"), modifiers.map((value) => [value, value === "+0" ? _("None") : value])),
      rule("ties", _("Ties"), [["fail", _("Fail")], ["twist", _("Twist")], ["succeed", _("Succeed")]])),
    grid.draw()));
}

askGrid();

/** @type {GameOdds} */
export default {
  examples: [
    [_("A roll"), "skill 3 +1 vs hard"],
    [_("A weakness"), "weakness 2 vs easy"],
    [_("Damage"), "damage 2d6 vs hard"],
    [_("Advancing"), "advance 3 with 1 xp vs hard"],
  ],
  section: drawGrid,
};
