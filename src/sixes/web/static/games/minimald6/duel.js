import { h } from "../../lib/dom.js";
import { dice, hearts, heroOf, isWestern, listed, nameOf, place, stamp } from "./parts.js";
import { drawStandoff } from "./standoff.js";
/** @import { D6View, Duel, Duelist } from "./types.js" */

/** What a success and a failure are called, in each step. @type {Record<string, string[]>} */
const OUTCOMES = { staredown: ["Steady", "Flinched"], draw: ["Quick", "Slow"], fire: ["On target", "Missed"] };

/** @param {Duel} scene @param {Duelist} duelist */
function standing({ over, step }, { out, hits, check, acted, edge, shaken }) {
  if (over && hits > 0) return stamp(hits === 1 ? "Hit" : `Hit ${hits} times`, "bad");
  if (out) return stamp("Out");
  if (over) return stamp("Unharmed", "good");
  if (acted && check?.step === step) return stamp(OUTCOMES[step][check.success ? 0 : 1], check.success ? "good" : "bad");
  if (acted) return stamp("Chosen");
  return [
    h("span.pending", {}, step === "targeting" ? "Choosing…" : "To roll…"),
    edge && h("small", {}, "Has the edge"),
    shaken && h("small", {}, "Shaken"),
  ];
}

/** @param {D6View} view @param {Duel} scene @param {Duelist} duelist */
function drawDuelist(view, scene, duelist) {
  const { check, target, acted, out } = duelist;
  const secret = scene.step === "targeting";
  return place(view, duelist, { awaited: !scene.over && !acted && !out, out },
    hearts(heroOf(view, duelist)),
    check && check.step === (scene.over ? "fire" : scene.step) && dice(check.faces),
    standing(scene, duelist),
    target && scene.duelists.length > 2 && h("small.aim", {}, secret ? "secretly aims at " : "aims at ", nameOf(scene.duelists, target)));
}

/** @param {Duel} scene */
function ending({ duelists }) {
  const hit = duelists.filter(({ hits }) => hits > 0);
  if (hit.length > 0) return ["The smoke clears. ", listed(hit), hit.length === 1 ? " is hit." : " are hit."];
  const fired = duelists.every(({ check, out }) => out || check?.step === "fire");
  return fired ? "The smoke clears. Nobody is hit." : "The duel is off.";
}

/** @param {D6View} view @param {Duel} scene */
export function duel(view, scene) {
  const now = scene.steps.indexOf(scene.step);
  return {
    title: "Duel",
    progress: h("ol.duel-steps", { "aria-label": "Steps" }, scene.steps.map((step, at) =>
      h("li", { "aria-current": at === now ? "step" : null, "data-done": at < now }, step))),
    body: [drawStandoff(scene, isWestern(view)), h("ul.places", {}, scene.duelists.map((duelist) => drawDuelist(view, scene, duelist)))],
    ending: ending(scene),
  };
}
