// What the three scenes draw alike.
import { drawDice } from "../../lib/dice.js";
import { h, named } from "../../lib/dom.js";
import { portrait } from "../../lib/portrait.js";
import { _, allOf } from "../../lib/words.js";
import { isMine } from "../../table/sides.js";
import { wardrobe } from "./wardrobe.js";
/** @import { Child, Tone } from "../../types.js" */
/** @import { D6Sheet, Fighter, GameView } from "./view.js" */
/** @typedef {{id: string, name: string}} Someone */

/** @param {GameView} view */
export const troupeOf = (view) => ({ view, game: { wardrobe } });

/** @param {number[]} faces @param {number[]} [dim] */
export const dice = (faces, dim = []) => drawDice({ faces, sides: 6, dim });

/** @param {Child} text @param {Tone | "plain"} [tone] */
export const stamp = (text, tone = "plain") => h("span.stamp", { "data-tone": tone }, text);

/** @param {string} name */
const numberOf = (name) => / \d{1,3}$/.exec(name)?.[0] ?? "";

/** A scene has little room, so a long name is cut, all but the number of one in a gang. @param {string} name @param {number} [most] */
export function short(name, most = 20) {
  const letters = [...name];
  const number = numberOf(name);
  return letters.length > most ? `${letters.slice(0, most - 1 - number.length).join("").trimEnd()}…${number}` : name;
}

/** @param {Someone[]} people @param {string | null} id */
export const nameOf = (people, id) => named(short(people.find((one) => one.id === id)?.name ?? _("someone"), 12));

/** @param {Someone[]} people */
export const listed = (people) => allOf(people.map(({ name }) => named(short(name))));

/** Nothing, for a character who has since been removed. @param {GameView} view @param {Someone} someone */
export const heroOf = (view, { id }) => view.characters.find((hero) => hero.id === id);

/** @param {GameView} view @param {Someone} someone */
export const isDown = (view, someone) => heroOf(view, someone)?.health === 0;

/** Whom this seat's character has chosen to fire at. @param {GameView} view @param {{id: string, target: string | null}[]} people */
export const myTarget = (view, people) => people.find(({ id }) => isMine(troupeOf(view), id))?.target;

/** @param {D6Sheet | undefined} hero */
export function hearts(hero) {
  if (!hero) return null;
  const { health, max_health: most } = hero;
  const drawn = most > 8 ? _("♥ {health} of {most}", { health, most }) : [...Array(most).keys()].map((at) => h("i", { "data-lost": at >= health }));
  return h("span.hearts", { role: "img", "aria-label": _("health {health} of {most}", { health, most }) }, drawn);
}

/**
 * One character's place in a scene.
 * @param {GameView} view @param {Someone} someone @param {{awaited: boolean, out: boolean, targeted?: boolean}} marks @param {Child[]} children
 */
export function place(view, someone, { awaited, out, targeted }, ...children) {
  const mine = isMine(troupeOf(view), someone.id);
  const number = numberOf(someone.name);
  const marks = { "data-awaited": awaited, "data-out": out, "data-mine": mine, "data-targeted": targeted };
  return h("li.place", { key: someone.id, "aria-label": someone.name, ...marks },
    h("p.who", { title: someone.name }, portrait(troupeOf(view), someone.id),
      named(someone.name.slice(0, someone.name.length - number.length)), number && h("b.number", {}, number)),
    // Translators: a tag under the reader's own character.
    mine && h("small.you", {}, _("you")),
    targeted && h("small.my-target", {}, _("Your target")),
    children);
}

/** @param {HTMLElement[]} each @param {string} [look] a class, as in `.fighters` @param {number} [inScene] how many there are in all */
export const places = (each, look = "", inScene = each.length) => h(`ul.places${look}`, { "data-crowd": inScene > 4 }, each);

/** Each side's fighters. With no sides, all are together. @param {Fighter[]} fighters */
export const bySide = (fighters) => [...new Set(fighters.map(({ side }) => side))].map((side) => fighters.filter((each) => each.side === side));

const SIDE_COLOURS = 4;

/** @param {Fighter} fighter */
export const colourOf = ({ side }) => (side === null ? null : String(side % SIDE_COLOURS));
