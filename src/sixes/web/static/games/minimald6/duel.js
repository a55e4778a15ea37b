import { h } from "../../lib/dom.js";
import { _, joined, ngettext, nrich, pgettext, rich } from "../../lib/words.js";
import { dice, hearts, heroOf, isDown, listed, myTarget, nameOf, place, places, stamp } from "./parts.js";
import { drawStandoff, leftToRight } from "./standoff.js";
/** @import { DuelView, Duelist, GameView } from "./view.js" */

/** @type {Record<string, string>} */
// Translators: four steps share a phone's width, so each has about 10 letters.
const STEPS = { staredown: pgettext("step of a duel", "Staredown"), targeting: pgettext("step of a duel", "Targeting"), draw: pgettext("step of a duel", "Draw"), fire: pgettext("step of a duel", "Fire") };
/** What a success and a failure are called, in each step. @type {Record<string, string[]>} */
const OUTCOMES = { staredown: [pgettext("how a duellist did", "Steady"), pgettext("how a duellist did", "Flinched")], draw: [pgettext("how a duellist did", "Quick"), pgettext("how a duellist did", "Slow")], fire: [pgettext("how a duellist did", "On target"), pgettext("how a duellist did", "Missed")] };

/** @param {GameView} view @param {DuelView} scene @param {Duelist} duelist */
function standing(view, { over, step }, duelist) {
  const { out, hits, check, acted, edge, shaken } = duelist;
  if (isDown(view, duelist)) return stamp(pgettext("at 0 health", "Down"), "bad");
  if (over && hits > 0) return stamp(hits === 1 ? pgettext("has been shot", "Hit") : ngettext("Hit {n} time", "Hit {n} times", hits), "bad");
  if (out) return stamp(pgettext("no longer in the scene", "Out"));
  if (over) return stamp(_("Unharmed"), "good");
  if (acted && check?.step === step) return stamp(OUTCOMES[step][check.success ? 0 : 1], check.success ? "good" : "bad");
  if (acted) return stamp(pgettext("has picked a target", "Chosen"));
  return [
    h("span.pending", {}, step === "targeting" ? _("Choosing…") : _("To roll…")),
    edge && h("small", {}, _("Has the edge")),
    shaken && h("small", {}, _("Shaken")),
  ];
}

/** @param {GameView} view @param {DuelView} scene @param {Duelist} duelist */
function drawDuelist(view, scene, duelist) {
  const { check, target, acted, out } = duelist;
  const name = nameOf(scene.duelists, target);
  const aim = scene.step === "targeting" ? rich("secretly aims at {name}", { name }) : rich("aims at {name}", { name });
  const targeted = !scene.over && scene.duelists.length > 2 && myTarget(view, scene.duelists) === duelist.id;
  return place(view, duelist, { awaited: !scene.over && !acted && !out, out, targeted },
    hearts(heroOf(view, duelist)),
    check && check.step === (scene.over ? "fire" : scene.step) && dice(check.faces),
    standing(view, scene, duelist),
    target && scene.duelists.length > 2 && h("small.aim", {}, aim));
}

/** @param {GameView} view @param {DuelView} scene */
function ending(view, { duelists }) {
  const shot = duelists.filter(({ hits }) => hits > 0);
  const down = shot.filter((duelist) => isDown(view, duelist));
  const hit = shot.filter((duelist) => !down.includes(duelist));
  if (shot.length > 0) {
    return joined([
      _("The smoke clears."),
      // Translators: {names} is a list of characters, of any gender.
      down.length > 0 && nrich("{names} is down.", "{names} are down.", down.length, { names: listed(down) }),
      hit.length > 0 && nrich("{names} is hit.", "{names} are hit.", hit.length, { names: listed(hit) }),
    ]);
  }
  const fired = duelists.every(({ check, out }) => out || check?.step === "fire");
  return fired ? _("The smoke clears. Nobody is hit.") : _("The duel is off.");
}

/** @param {GameView} view @param {DuelView} scene */
export function duel(view, scene) {
  const now = scene.steps.indexOf(scene.step);
  return {
    title: _("Duel"),
    progress: h("ol.duel-steps", { "aria-label": _("Steps") }, scene.steps.map((step, at) =>
      h("li", { "aria-current": at === now ? "step" : null, "data-done": at < now }, STEPS[step]))),
    body: [drawStandoff(view, scene), places(leftToRight(scene.duelists).map((duelist) => drawDuelist(view, scene, duelist)))],
    ending: ending(view, scene),
  };
}
