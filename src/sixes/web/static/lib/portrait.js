// A face for every character, made from parts on a 64 by 64 disc. The head spans 19 to 45 across, and 17 to 47 down.
import { h } from "./dom.js";
/** @import { Part, Troupe } from "../types.js" */

const INK = "#2b2a33";
/** Each is a strong shade, for clothes, and a pale one to stand against. */
const COLOURS = [
  ["#c8372d", "#f8c4b8"], ["#1f6fc4", "#bcd9f7"], ["#e0a010", "#fbe9a6"], ["#7b45b5", "#dcc8f2"], ["#2c8a45", "#bfe6bd"],
  ["#d9498f", "#fad0e4"], ["#0f8b8d", "#b2e6e2"], ["#e2691b", "#fcd5ac"], ["#3b4394", "#c6c9ee"], ["#7f9a1c", "#e2edaa"],
  ["#86263f", "#e6b9c2"], ["#53687a", "#d0dbe2"], ["#8a5a2b", "#e6cfae"],
];
const SKINS = ["#fbd9bd", "#b97d50", "#eebd8e", "#94603c", "#dba271"];
const HAIR_COLOURS = ["#3a2c28", "#c9622b", "#ece6da", "#6e4526", "#e6bb4f", "#3a2c28"];

/** @type {Part} */
const BODY = [["own", "M11 54.8q5-9 21-9t21 9a31 31 0 0 1-42 0z"], ["skin", "M19 30a3 3 0 0 0 0 7h26a3 3 0 0 0 0-7z"],
  ["skin", "M19 30a13 13 0 0 1 26 0v4a13 13 0 0 1-26 0z"]];
const DOTS = "M26 33.5a1 1.3 0 1 0 0-.1zM36 33.5a1 1.3 0 1 0 0-.1z";
/** @type {Part[]} */
const EYES = [
  [[INK, DOTS]],
  [["none", "M24.5 34q2.5-4 5 0m5 0q2.5-4 5 0"]],
  [[INK, DOTS], ["none", "m24 29 6 2m10-2-6 2"]],
  [["#fff", "M24 33a3 3 0 1 0 0-.1zM34 33a3 3 0 1 0 0-.1z"], [INK, "M27 33a.6.6 0 1 0 0-.1zM37 33a.6.6 0 1 0 0-.1z"]],
];
/** @type {Part[]} */
const MOUTHS = [[["none", "M28 40q4 4 8 0"]], [["#fff", "M27 39.5h10q-1 4.5-5 4.5t-5-4.5z"]], [["none", "M29 42q5 0 7-2"]]];
/** @type {Part[]} */
export const HAIR = [
  [["hair", "M18 31q-2-17 14-17t14 17q-4-3-5-8-10 5-20 3z"]],
  [["hair", "m18 30-3-11 6 1 1-9 6 5 4-9 4 9 6-5 1 9 6-1-3 11-4-6H22z"]],
  [["hair", "M26 11a6 6 0 1 1 0 .1z"], ["hair", "M18 31q-1-16 14-16t14 16q-10-2-14-9-4 7-14 9z"]],
  [["hair", "M19 32q-9-2-5-10-2-9 7-9 3-7 11-4 8-3 11 4 9 0 7 9 4 8-5 10-1-7-6-7-7-3-14 0-5 0-6 7z"]],
  [["hair", "M13 48q3-8 2-18 1-16 17-16t17 16q-1 10 2 18l-8-1q2-10 0-21H21q-2 11 0 21z"]],
  [["own", "m27 23-2-13 5 2 2-8 3 8 5-2-3 13z"]],
  [["hair", "M19 24Q6 20 7 38q9-1 12-14zm26 0q13-4 12 14-9-1-12-14z"], ["hair", "M18 30q0-15 14-15t14 15l-6-6-4 3-4-4-4 4-4-3z"]],
];

/** @param {string} text */
const hash = (text) => [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 0);

/**
 * Ids count up, so this does too. Every list of parts steps on by one with it, and their lengths share few factors:
 * a face comes round again only after thousands of ids, where a hash could give two neighbours the same one.
 * @param {number} began so that tables differ @param {string} id
 */
function serial(began, id) {
  const [, sequence, count, extra] = /^(.*?)(\d*)(?:\.(\d+))?$/.exec(id) ?? [];
  return hash(began + sequence) + Number(count) + 1009 * Number(extra ?? 0);
}

/** @param {Part} part @param {Record<string, string>} paints */
const painted = (part, paints) => part.map(([paint, d]) => h("path", { d, fill: paints[paint] ?? paint }));

/** @param {string} ground @param {HTMLElement[]} paths */
const disc = (ground, paths) => h("g.likeness", {}, h("circle", { cx: 32, cy: 32, r: 31, fill: ground }), paths);

/** For use inside a larger picture. @param {Troupe} troupe @param {string} id @param {number} [chosen] a portrait to try on */
export function likeness({ view, game }, id, chosen) {
  const number = (chosen ?? view.characters.find((character) => character.id === id)?.portrait) || serial(view.at, id);
  const pick = /** @template T @param {T[]} list */ (list) => list[number % list.length];
  const [own, pale] = pick(COLOURS);
  const parts = [EYES, MOUTHS, ...(game.wardrobe?.(view) ?? [HAIR])].flatMap(pick);
  return disc(pale, painted([...BODY, ...parts], { own, skin: pick(SKINS), hair: pick(HAIR_COLOURS) }));
}

/** @type {Part} */
const MOUNTAIN = [["#7c8494", "M7 50l14-23 6 8 10-21 20 36a31 31 0 0 1-50 0z"], ["#fff", "m37 14 8 14-5-2-3 5-3-5-3 1z"]];

/**
 * It always stands beside a name, so screen readers skip it. With no id, it is the opposition's.
 * @param {Troupe} troupe @param {string | null} [id] @param {number} [chosen]
 */
export const portrait = (troupe, id, chosen) =>
  h("svg.portrait", { viewBox: "0 0 64 64", "aria-hidden": true }, id ? likeness(troupe, id, chosen) : disc("#dcdfe6", painted(MOUNTAIN, {})));
