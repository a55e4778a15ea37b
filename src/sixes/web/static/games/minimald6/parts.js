// What the three scenes draw alike.
import { drawDice } from "../../lib/dice.js";
import { h, named } from "../../lib/dom.js";
import { _, allOf } from "../../lib/words.js";
/** @import { Child } from "../../types.js" */
/** @import { D6Sheet, GameView } from "./view.js" */
/** @typedef {{id: string, name: string}} Someone */

/** Other settings share these rules, but not the hats. @param {GameView} view */
export const isWestern = ({ game }) => game === "d6ringer";

/** @param {number[]} faces @param {number[]} [dim] */
export const dice = (faces, dim = []) => drawDice({ faces, sides: 6, dim });

/** @param {Child} text @param {"good" | "bad" | "plain"} [tone] */
export const stamp = (text, tone = "plain") => h("span.stamp", { "data-tone": tone }, text);

/** A scene has little room, so a long name is cut. The sheet has all of it. @param {string} name @param {number} [most] */
export function short(name, most = 20) {
  const letters = [...name];
  return letters.length > most ? `${letters.slice(0, most - 1).join("").trimEnd()}…` : name;
}

/** @param {Someone[]} people @param {string | null} id */
export const nameOf = (people, id) => named(short(people.find((one) => one.id === id)?.name ?? _("someone"), 12));

/** @param {Someone[]} people */
export const listed = (people) => allOf(people.map(({ name }) => named(short(name))));

/** Nothing, for a character who has since been removed. @param {GameView} view @param {Someone} someone */
export const heroOf = (view, { id }) => view.characters.find((hero) => hero.id === id);

/** @param {D6Sheet | undefined} hero */
export function hearts(hero) {
  if (!hero) return null;
  const { health, max_health: most } = hero;
  const drawn = most > 8 ? _("♥ {health} of {most}", { health, most }) : [...Array(most).keys()].map((at) => h("i", { "data-lost": at >= health }));
  return h("span.hearts", { role: "img", "aria-label": _("health {health} of {most}", { health, most }) }, drawn);
}

/**
 * One character's place in a scene.
 * @param {GameView} view @param {Someone} someone @param {{awaited: boolean, out: boolean}} marks @param {Child[]} children
 */
export function place(view, someone, { awaited, out }, ...children) {
  const mine = view.me.role === "player" && heroOf(view, someone)?.seat === view.me.id;
  return h("li.place", { key: someone.id, "aria-label": someone.name, "data-awaited": awaited, "data-out": out, "data-mine": mine },
    h("p.who", { title: someone.name }, named(someone.name)), mine && h("small.you", {}, _("you")), children);
}
