import { _ } from "../../lib/words.js";
/** @import { GameOdds } from "../../types.js" */

/** @type {GameOdds} */
export default {
  examples: [
    [_("A check"), "check 2"],
    [_("A duel"), "duel Doc intense 5 nimble 3, Bart intense 2 nimble 4"],
    [_("Poker"), "poker 3 vs 2 holding 5"],
    [_("Ammunition"), "ammo"],
  ],
  opening: "check 2",
};
