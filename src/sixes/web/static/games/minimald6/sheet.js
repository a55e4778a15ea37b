import { h, named } from "../../lib/dom.js";
import { dice, hearts, stamp } from "./parts.js";
/** @import { Pick } from "../../types.js" */
/** @import { D6View, Hero } from "./types.js" */

/** @param {Hero} hero @param {Pick | null} pick */
function drawStats({ stats }, pick) {
  return h("ul.stats", { "aria-label": "Stats" }, Object.entries(stats).map(([name, score]) => {
    const parts = [dice([score]), h("bdi", {}, name)];
    return h("li", {}, pick ? h("button.stat", { type: "button", onclick: () => pick("stat", name) }, parts) : h("div.stat", {}, parts));
  }));
}

/** @param {Hero} hero @param {Pick | null} pick */
export function drawSheet(hero, pick) {
  const { specials, picks, equipment, tribe } = hero;
  return [
    h("p.health", {}, hearts(hero), hero.health === 0 && stamp("Down", "bad")),
    drawStats(hero, pick),
    specials.length > 0 && h("ul.specials", { "aria-label": "Specials" }, specials.map((special) => h("li", {}, h("bdi", {}, special)))),
    hero.class && picks > 0 && h("p.aside", {}, picks === 1 ? "One more special to pick." : `${picks} more specials to pick.`),
    tribe && h("p.aside", {}, "Tribe: ", named(tribe)),
    !hero.npc && equipment.length > 0 && h("details.kit.tucked", {}, h("summary", {}, "Equipment"), h("p", {}, equipment.join(", "))),
  ];
}

/** A newcomer chooses a class with their stats in sight. @param {D6View} view */
export function drawNewcomer({ characters, offers }) {
  const choosing = offers.find(({ verb, group }) => verb === "become" && group === "now");
  const hero = characters.find(({ id }) => id === choosing?.about);
  return hero && h("div.newcomer.card.stack", {}, h("h2", {}, named(hero.name), " rides into town"), drawStats(hero, null));
}
