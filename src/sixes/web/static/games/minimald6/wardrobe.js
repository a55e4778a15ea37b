import { HAIR } from "../../lib/portrait.js";
/** @import { Part } from "../../types.js" */
/** @import { GameView } from "./view.js" */

/** Other settings share these rules, but not the hats. @param {GameView} view */
export const isWestern = ({ game }) => game === "d6ringer";

/** @type {Part[]} */
const TRIMMINGS = [
  [["own", "M18.5 36.5q13.5 3 27 0Q44 47 32 55 20 47 18.5 36.5z"], ["none", "M26 43q6 3 12 0"]],
  [["hair", "M32 37q-9-2-9 10l4-1q0-5 5-5t5 5l4 1q0-12-9-10z"]],
  [["#f2c14e", "m42 49 1.5 3 3.5.3-2.7 2.3 1 3.4-3.3-2-3.3 2 1-3.4-2.7-2.3 3.5-.3z"]],
  [["hair", "M19 35q3 5 7 3h12q4 2 7-3 1 16-13 20-14-4-13-20z"], ["none", "M29 42h6"]],
  [["#2b2a33", "M34 31h7q0 6-3.5 6T34 31z"], ["none", "m20 28 14 3m7 0h4"]],
  [["#fff3d6", "M22 45q10 5 20 0-2 8-10 12-8-4-10-12z"]],
  [["hair", "M18 26h4q1 14-1 29l-5-2q3-12 2-27zm28 0h-4q-1 14 1 29l5-2q-3-12-2-27z"]],
];

/** @param {string} felt @param {string} band @returns {Part} */
const stetson = (felt, band) =>
  [[felt, "m21 24 2-15q4-3 9 1 5-4 9-1l2 15z"], [band, "M21.6 19h20.8l.6 5H21z"], [felt, "M6 17q8 7 26 6 18 1 26-6-2 12-26 11Q8 29 6 17z"]];

/** @param {string} felt @returns {Part} */
const flatHat = (felt) => [[felt, "m21 24 1-11h20l1 11z"], ["own", "M21.4 19h21.2l.4 5H21z"], [felt, "M8 24h48v3.5H8z"]];

/** @type {Part[]} */
const HATS = [
  stetson("#9a6232", "own"),
  [["#45404a", "M20 25q0-15 12-15t12 15z"], ["own", "M20.4 20h23.2l.4 5H20z"], ["#45404a", "M14 23q18 3 36 0-1 5-18 5t-18-5z"]],
  [["#ecc873", "M23 22q3-19 9-19t9 19z"], ["#ecc873", "M2 18q30 7 60 0-4 10-30 10T2 18z"], ["own", "m24 15 4 3 4-3 4 3 4-3 1 6H23z"]],
  stetson("#fff3d6", "own"),
  [["#fff3d6", "M38 16q2-13 15-13-2 11-15 13z"], HAIR[4][0], ["own", "M12 23q8-3 10-10h18q3 6 12 7-18 8-40 3z"]],
  flatHat("#45404a"),
  [["own", "M15 42Q8 11 32 11t17 31l-5-2q3-17-12-17T20 40z"], ["#fff3d6", "M17 41q-5-23 15-23t15 23l-3-1q3-17-12-17T20 40z"]],
  stetson("own", "#fff3d6"),
  [["#45404a", "M22 25 20 3h24l-2 22z"], ["own", "M21.4 18h21.2l-.6 7H22z"], ["#45404a", "M14 24h36v3.5H14z"]],
  [["own", "m20 25 3-13 19 2 2 11z"], ["#45404a", "M19 24h26l7 5-33-1z"], ["none", "m29 17 6 4m0-4-6 4"]],
  stetson("#45404a", "#f2c14e"),
];

/** @param {GameView} view */
export const wardrobe = (view) => (isWestern(view) ? [TRIMMINGS, HATS] : [HAIR]);
