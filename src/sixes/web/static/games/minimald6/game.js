import { h, loadStyle } from "../../lib/dom.js";
import { _, labelOf, pgettext, rich } from "../../lib/words.js";
import { drawGroupCheck } from "./group-check.js";
import { howTo } from "./how-to.js";
import { aimOf, drawScene, inScene } from "./scene.js";
import { drawGlance, drawNewcomer, drawSheet } from "./sheet.js";
import { wardrobe } from "./wardrobe.js";
/** @import { Table } from "../../table/table.js" */
/** @import { Game, LiveView } from "../../types.js" */
/** @import { D6Sheet, GameView } from "./view.js" */

const ANY_SPECIAL = _("a lucky coin");

loadStyle("/static/games/minimald6/street.css");
loadStyle("/static/games/minimald6/phone.css");

// The words that theme.css prints at the top of a poster.
// Translators: the heading of a poster, in one short word.
for (const [name, words] of [["--wanted", _("WANTED")], ["--riders-wanted", _("RIDERS WANTED")]]) {
  document.documentElement.style.setProperty(name, JSON.stringify(words));
}

/** @param {GameView} view */
export const ofPack = ({ stat_names, first_class, duel_stats, setting }) => ({
  // Translators: an example to paste, so its labels must be ones that a pasted sheet can have.
  sampleSheet: _("Name: Ada\nClass: {class}\nStats: {stats}\nSpecials: {special}", {
    class: labelOf(setting, "class", first_class.name),
    stats: stat_names.map((stat, at) => `${labelOf(setting, "stats", stat)} ${[3, 5, 4, 2][at % 4]}`).join(", "),
    special: labelOf(setting, "specials", first_class.specials[0] ?? ANY_SPECIAL),
  }),
  odds: { ...duel_stats },
});

/** The scene and the checks that were last begun at each page. @type {WeakMap<Table, string>} */
const begun = new WeakMap();

/** A GM who starts either from behind the screen wants to see it played. @param {Table} table @param {GameView} view */
function comeOut(table, { scene, group_check: checks }) {
  const latest = `${scene?.id}/${checks?.id}`;
  const isOn = [scene, checks].some((each) => each && !each.over);
  if (isOn && table.tab === "notes" && latest !== (begun.get(table) ?? latest)) table.show("play");
  begun.set(table, latest);
}

/** @type {Omit<Game<D6Sheet, GameView>, "sampleSheet">} */
export default {
  badge: (hero) => hero.class && h("p.calling", {}, rich("{class} · level {level}", { class: h("bdi", {}, labelOf(hero, "class", hero.class)), level: hero.level })),
  sheet: drawSheet,
  glance: drawGlance,
  wardrobe,
  inScene,
  spotlight(table) {
    const view = /** @type {LiveView & GameView} */ (table.view);
    comeOut(table, view);
    return [drawNewcomer(table, view), drawGroupCheck(table, view), drawScene(table, view)];
  },
  shortcuts: ({ id, health, max_health }) => [
    // Translators: a small button on a character's row, beside Heal.
    { offer: `hurt:${id}`, label: pgettext("verb", "Hurt"), idle: health === 0 },
    { offer: `heal:${id}`, label: _("Heal"), idle: health >= max_health },
  ],
  chosen: (view, { about }, { name }) => (name === "target" ? aimOf(view, about) : null),
  tools: ["ask", "gunfight", "duel", "poker", "whisper", "quick", "npc", "gang", "roll"],
  casting: ["arrive"],
  making: ["become"],
  startsWithRoll: true,
  howTo,
  firstRoll: () => _("Say what you try, pick a stat and any special that helps, and press Roll. Any 5 or 6 does it."),
  suspense: (line) => (line.kind === "duel.revealed" ? _("Who aims at whom?") : null),
};
