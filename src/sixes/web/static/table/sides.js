// A roll as one seat sees it: whose it is, and how it went for them.
/** @import { Troupe, Tone } from "../types.js" */
/** @import { Roll } from "../view.js" */

/** @type {Record<string, Tone>} */
const TONES = { won: "good", lost: "bad", mixed: "mixed" };
/** @type {Record<string, Tone>} */
const WHEN_SHOT_AT = { won: "bad", lost: "good", mixed: "mixed" };

/** The GM takes no side, whoever they run. @param {Troupe} troupe @param {string | null} [who] */
export const isMine = ({ view: { me, characters } }, who) =>
  me.role === "player" && characters.some(({ id, seat }) => id === who && seat === me.id);

/** @param {Troupe} troupe @param {Roll} roll */
export const concernsMe = (troupe, { sides, target }) => isMine(troupe, target) || sides.some(({ who }) => isMine(troupe, who));

/** Nothing, if this seat had no stake in it. @param {Troupe} troupe @param {Roll} roll @returns {Tone | undefined} */
export function myTone(troupe, { sides, target }) {
  const mine = sides.find(({ who }) => isMine(troupe, who));
  if (mine) return TONES[mine.result ?? ""];
  return isMine(troupe, target) ? WHEN_SHOT_AT[sides[0].result ?? ""] : undefined;
}

/** Onlookers are for the party, and take no side within it. @param {Troupe} troupe @param {Roll} roll @returns {Tone} */
export function toneOf(troupe, roll) {
  const characters = roll.sides.filter(({ who }) => who);
  const heroes = characters.filter(({ npc }) => !npc);
  const [result, ...others] = new Set((heroes.length > 0 ? heroes : characters).map((side) => side.result));
  const shotAtParty = heroes.length === 0 && troupe.view.characters.some(({ id, npc }) => id === roll.target && !npc);
  return myTone(troupe, roll) ?? (others.length === 0 && result ? (shotAtParty ? WHEN_SHOT_AT : TONES)[result] : "mixed");
}
