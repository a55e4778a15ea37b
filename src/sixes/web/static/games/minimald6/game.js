import { h } from "../../lib/dom.js";
import { howTo } from "./how-to.js";
import { drawScene } from "./scene.js";
import { drawNewcomer, drawSheet } from "./sheet.js";
/** @import { Game } from "../../types.js" */
/** @import { D6View, Hero } from "./types.js" */

/** @type {Game<Hero, D6View>} */
export default {
  badge: (hero) => hero.class && h("p.calling", {}, h("bdi", {}, hero.class), ` · level ${hero.level}`),
  sheet: drawSheet,
  spotlight(table) {
    const view = /** @type {D6View} */ (table.view);
    return [drawNewcomer(table, view), drawScene(table, view)];
  },
  howTo,
  sampleSheet: "Name: Ada\nClass: Gambler\nStats: strong 3, nimble 5, lucky 4, intense 2\nSpecials: a fast horse",
  suspense: (line) => (line.kind === "duel.revealed" ? "Who aims at whom?" : null),
};
