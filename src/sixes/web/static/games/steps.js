import { drawDice } from "../lib/dice.js";
import { h } from "../lib/dom.js";

/** A game's rules in a few steps, each with dice to show it. @param {[title: string, faces: number[], text: string][]} steps */
export function drawSteps(steps) {
  return h("ol.steps.stack", {}, steps.map(([title, faces, text]) =>
    h("li", {}, h("h3", {}, title), drawDice({ faces, sides: 6, dim: [] }), h("p", {}, text))));
}
