import { h, named } from "../../lib/dom.js";
import { portrait } from "../../lib/portrait.js";
import { _, labelOf, ngettext, pgettext, rich } from "../../lib/words.js";
import { dice, hearts, short, stamp } from "./parts.js";
import { isWestern } from "./wardrobe.js";
/** @import { Table } from "../../table/table.js" */
/** @import { Pick } from "../../types.js" */
/** @import { D6Sheet, GameView } from "./view.js" */

/** Pips and hearts have no text, so this stands in for them when a sheet is copied. @param {string} text */
const forCopying = (text) => h("span.unseen", { "aria-hidden": "true" }, text);

/** @param {D6Sheet} hero @param {Pick | null} pick */
function drawStats(hero, pick) {
  return h("ul.stats", { "aria-label": _("Stats") }, Object.entries(hero.stats).map(([name, score]) => {
    const parts = [dice([score]), forCopying(String(score)), h("bdi", {}, labelOf(hero, "stats", name))];
    return h("li", {}, pick ? h("button.stat", { type: "button", onclick: () => pick("stat", name) }, parts) : h("div.stat", {}, parts));
  }));
}

/** @param {D6Sheet} hero */
function drawSpecials(hero) {
  const specials = hero.specials.map((special) => labelOf(hero, "specials", special));
  return specials.length > 0 && h("ul.specials", { "aria-label": _("Specials") }, specials.map((special) => h("li", {}, forCopying(`${_("Specials")}: `), h("bdi", {}, special))));
}

/** @param {D6Sheet} hero */
const drawHealth = (hero) => h("p.health", { "data-vital": true },
  hearts(hero), forCopying(`${_("Health")}: ${hero.health}/${hero.max_health}`), hero.health === 0 && stamp(pgettext("at 0 health", "Down"), "bad"));

/** @param {D6Sheet} hero */
export const drawGlance = (hero) => [drawHealth(hero), hero.class && h("p.calling", { dir: "auto" }, labelOf(hero, "class", hero.class))];

/** @param {D6Sheet} hero @param {Pick | null} pick */
export function drawSheet(hero, pick) {
  const { picks, equipment, tribe } = hero;
  return [
    drawHealth(hero),
    drawStats(hero, pick),
    drawSpecials(hero),
    hero.class && picks > 0 && h("p.aside", {},
      picks === 1 ? _("One more special to pick.") : ngettext("{n} more special to pick.", "{n} more specials to pick.", picks)),
    tribe && h("p.aside", {}, rich("Tribe: {tribe}", { tribe: named(tribe) })),
    !hero.npc && equipment.length > 0 && h("details.kit.tucked", {}, h("summary", {}, _("Equipment")), h("p", {}, equipment.map((item) => labelOf(hero, "equipment", item)).join(", "))),
  ];
}

/** A newcomer chooses a class with their stats in sight, then sees who they are until play begins. @param {Table} table @param {GameView} view */
export function drawNewcomer(table, view) {
  const { characters, offers, scene } = view;
  const newcomer = table.remembered("newcomer", "");
  const choosing = offers.find(({ verb, group }) => verb === "become" && group === "now")?.about;
  const playing = offers.some(({ group }) => group === "now") || (scene && !scene.over) || table.log.latestRoll?.kind !== "d6.arrived";
  const id = choosing ?? (playing ? "" : newcomer.get());
  if (id !== newcomer.get()) newcomer.set(id);
  const hero = characters.find((one) => one.id === id);
  if (!hero) return null;
  const name = named(short(hero.name));
  const arrives = isWestern(view) ? rich("{name} rides into town", { name }) : rich("{name} arrives", { name });
  return h("div.newcomer.card.stack", { "data-spotlight": hero.class },
    // Translators: a character of any gender, and their class, as in "Doc, the Gambler". The article can go.
    h("h2", {}, portrait(table, hero.id), hero.class ? rich("{name}, the {class}", { name, class: h("bdi", {}, labelOf(hero, "class", hero.class)) }) : arrives),
    hero.class ? drawSpecials(hero) : drawStats(hero, null));
}
