import { HAIR } from "../../lib/portrait.js";
/** @import { Part } from "../../types.js" */

/** @type {Part[]} */
const DOODLES = [
  [["none", "M22.5 33a4.5 4.5 0 1 0 0-.1zm10 0a4.5 4.5 0 1 0 0-.1zM19 32h3.5m19 0H45"]],
  [["#fffaf0", "m32 51-8-4v9zl8-4v9z"]],
  [["#f6d9a0", "m37 38 7-4 2 3.5-7 4z"]],
  [["#fbe58a", "M21 45q11 6 22 0l1 5-4 2 1 9h-6v-8q-9 1-15-3z"]],
  [["none", "M22.5 38h.1m2.5 1h.1m14 0h.1m2.5-1h.1M26 48l6 6 6-6"]],
  [["hair", "M32 38q-5-3-8 1-2 0-3-2 1 7 11 3 10 4 11-3-1 2-3 2-3-4-8-1z"]],
  [["#fffaf0", "m32 50 1.5 3.5 4 .3-3 2.5 1 3.7-3.5-2-3.5 2 1-3.7-3-2.5 4-.3z"]],
];

/** A paper hat, a saucepan, a bobble hat and a crown. @type {Part[]} */
const HATS = [
  [["#fffaf0", "M17 22 32 3l15 19z"], ["#fffaf0", "M11 21h42l-6 7H17z"], ["none", "M29 13h6m-9 4h12"]],
  [["#aab2bd", "M44 20h16v4H44z"], ["#aab2bd", "M19 26V14q0-3 3-3h20q3 0 3 3v12h3v2H16v-2z"], ["none", "M24 15v7"]],
  [["#fffaf0", "M28 8a4 4 0 1 1 0 .1z"], ["own", "M19 24q0-13 13-13t13 13z"], ["#fffaf0", "M17 22h30v6H17z"]],
  [HAIR[0][0], ["#f5c733", "M21 21 18 7l8 6 6-9 6 9 8-6-3 14z"]],
];

export const wardrobe = () => [DOODLES, [...HAIR, ...HATS]];
