import { h } from "../../lib/dom.js";
import { _, joined, ngettext, nrich, rich } from "../../lib/words.js";
import { hearts, heroOf, listed, nameOf, place, stamp } from "./parts.js";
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

/** @param {GunfightView} scene @param {Fighter} fighter */
function doing({ fighters }, { action, target, hit }) {
  if (action === null) return h("span.pending", {}, _("To act…"));
  if (action !== "shoot") return stamp(action === "reload" ? _("Reloading") : _("Dodging"));
  const name = nameOf(fighters, target);
  return hit ? stamp(rich("Will hit {name}", { name }), "good") : stamp(rich("Misses {name}", { name }), "bad");
}

/** @param {GameView} view @param {GunfightView} scene @param {Fighter} fighter */
function drawFighter(view, scene, fighter) {
  const hero = heroOf(view, fighter);
  const { out, action, cover, hits } = fighter;
  const fighting = !scene.over && !out;
  return place(view, fighter, { awaited: fighting && action === null, out },
    hearts(hero),
    fighting && hits > 0 && h("small.wound", {}, hits === 1 ? _("Just hit!") : ngettext("Just hit {n} time!", "Just hit {n} times!", hits)),
    cylinder(fighter),
    h("small", {}, ammunition(fighter)),
    out && stamp(hero?.health === 0 ? _("Down") : _("Out"), "bad"),
    fighting && [doing(scene, fighter), cover && h("p.crate", {}, h("span", {}, _("In cover")))]);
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
    body: h("ul.places.boardwalk", {}, scene.fighters.map((fighter) => drawFighter(view, scene, fighter))),
    ending: joined([_("The guns fall silent."), standing]),
  };
}
