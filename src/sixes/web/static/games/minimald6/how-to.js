import { h } from "../../lib/dom.js";
import { drawSteps } from "../steps.js";

/** @type {Parameters<typeof drawSteps>[0]} */
const STEPS = [
  ["Any 5 or 6 does it", [2, 5], "When something is risky, roll two dice. One 5 or 6 is a success. Dice are never added."],
  ["Play to your strengths", [1, 3, 6], "A stat of 5 or 6, or a special that helps, adds a die. A stat of 1 or 2, or bad odds, takes one away. You always roll one to three."],
  ["Duels", [6], "Stare them down, draw, fire. Fail a step and you roll a die fewer in the next. With three or more, everyone picks a target in secret. All shots land together."],
  ["Poker", [4, 6], "Your Money Die starts at 2. Roll a hidden hand, cheating if you dare, then stay or pass. The highest die wins 1 money and everyone else loses 1. At 0 you are broke."],
  ["Gunfights", [5, 1], "Each round you shoot, reload or dodge, in any order, and hits land when the round ends. Reloading or dodging puts you in cover for the next round."],
];

export function howTo() {
  return [
    drawSteps(STEPS),
    h("p", {}, "A hit takes 1 health. At 0 you are down until the GM heals you. Ammunition and the other house rules are under Table."),
    h("p", {}, h("strong", {}, "Running the game? "), "Describe the trouble, and ask for a check from a character’s sheet. Start a duel, poker or a gunfight from Behind the screen. You can move for anyone who has stepped away, but you never see their secrets."),
  ];
}
