import { h } from "../../lib/dom.js";
import { _, joined, ngettext, nrich, rich } from "../../lib/words.js";
import { toneOf } from "../../table/sides.js";
import { hearts, heroOf, isDown, listed, myTarget, nameOf, place, places, stamp, troupeOf } from "./parts.js";
import { drawCrossfire } from "./standoff.js";
/** @import { Fighter, GameView, GunfightView } from "./view.js" */

const CHAMBERS = 6;

/** Where bullets are not counted, a gun is drawn full or empty. @param {Fighter} fighter */
function cylinder({ bullets, loaded }) {
  const full = bullets ?? (loaded ? CHAMBERS : 0);
  const round = (/** @type {(turned: string, at: number) => HTMLElement} */ draw) =>
    [...Array(CHAMBERS).keys()].map((at) => draw(`rotate(${at * 60})`, at));
  return h("svg.cylinder", { viewBox: "-25 -25 50 50", "aria-hidden": true },
    h("circle.drum", { r: 23 }),
    round((transform) => h("circle.flute", { cx: 26, r: 5.5, transform })),
    round((transform, at) => h("circle.chamber", { cy: -14, r: 5.6, transform, "data-loaded": at < full })),
    h("circle.chamber", { r: 2.5 }));
}

/** @param {Fighter} fighter */
function ammunition({ bullets, loaded, reloads }) {
  if (!loaded) return reloads > 0 ? ngettext("Empty: {n} turn to reload", "Empty: {n} turns to reload", reloads) : _("Empty");
  return bullets === null ? _("Loaded") : ngettext("{n} bullet", "{n} bullets", bullets);
}

/** @param {GameView} view @param {GunfightView} scene @param {Fighter} fighter */
function doing(view, { fighters }, fighter) {
  const { id, action, target, hit } = fighter;
  if (action === null) return h("span.pending", {}, _("To act…"));
  if (action !== "shoot") return stamp(action === "reload" ? _("Reloading") : _("Dodging"));
  const name = nameOf(fighters, target);
  const tone = toneOf(troupeOf(view), { target, sides: [{ who: id, npc: heroOf(view, fighter)?.npc, faces: [], result: hit ? "won" : "lost" }] });
  return stamp(hit ? rich("Will hit {name}", { name }) : rich("Misses {name}", { name }), tone);
}

/** @param {GameView} view @param {GunfightView} scene @param {Fighter} fighter */
function drawFighter(view, scene, fighter) {
  const hero = heroOf(view, fighter);
  const { out, action, cover, hits } = fighter;
  const fighting = !scene.over && !out;
  return place(view, fighter, { awaited: fighting && action === null, out, targeted: fighting && myTarget(view, scene.fighters) === fighter.id },
    hearts(hero),
    fighting && hits > 0 && h("small.wound", {}, hits === 1 ? _("Just hit!") : ngettext("Just hit {n} time!", "Just hit {n} times!", hits)),
    cylinder(fighter),
    h("small.ammunition", { "data-loaded": fighter.loaded }, ammunition(fighter)),
    out && stamp(isDown(view, fighter) ? _("Down") : _("Out"), "bad"),
    fighting && [doing(view, scene, fighter), cover && h("p.crate", {}, h("span", {}, _("In cover")))]);
}

/** @param {GameView} view @param {GunfightView} scene */
export function gunfight(view, scene) {
  const up = scene.fighters.filter(({ out }) => !out);
  const standing = up.length > 0
    ? nrich("{names} is still standing.", "{names} are still standing.", up.length, { names: listed(up) })
    : _("Nobody is left standing.");
  return {
    title: _("Gunfight"),
    progress: h("p.progress", { key: scene.round }, _("Round {number}", { number: scene.round })),
    body: [drawCrossfire(view, scene), places(scene.fighters.map((fighter) => drawFighter(view, scene, fighter)), ".fighters")],
    ending: joined([_("The guns fall silent."), standing]),
  };
}
