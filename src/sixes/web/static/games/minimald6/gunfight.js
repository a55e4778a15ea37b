import { h } from "../../lib/dom.js";
import { _, joined, ngettext, nrich, pgettext, rich } from "../../lib/words.js";
import { toneOf } from "../../table/sides.js";
import { bySide, colourOf, hearts, heroOf, isDown, listed, myTarget, nameOf, place, places, stamp, troupeOf } from "./parts.js";
import { drawCrossfire } from "./standoff.js";
/** @import { Fighter, GameView, GunfightView } from "./view.js" */

const CHAMBERS = 6;
const MOST_ABREAST = 5;
const DOINGS = { reload: _("Reloading"), dodge: _("Dodging"), flee: _("Fleeing"), join: _("Joins next round") };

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
  if (!loaded) return reloads > 0 ? ngettext("Empty: {n} turn to reload", "Empty: {n} turns to reload", reloads) : pgettext("a gun", "Empty");
  return bullets === null ? pgettext("a gun", "Loaded") : ngettext("{n} bullet", "{n} bullets", bullets);
}

/** @param {GameView} view @param {GunfightView} scene @param {Fighter} fighter */
function doing(view, { fighters }, fighter) {
  const { id, action, target, hit } = fighter;
  if (action === null) return h("span.pending", {}, _("To act…"));
  if (action !== "shoot") return stamp(DOINGS[action]);
  const name = nameOf(fighters, target);
  const tone = toneOf(troupeOf(view), { target, sides: [{ who: id, npc: heroOf(view, fighter)?.npc, faces: [], result: hit ? "won" : "lost" }] });
  return stamp(hit ? rich("Will hit {name}", { name }) : rich("Misses {name}", { name }), tone);
}

/** @param {GameView} view @param {GunfightView} scene @param {Fighter} fighter */
function drawFighter(view, scene, fighter) {
  const hero = heroOf(view, fighter);
  const { out, fled, action, cover, hits } = fighter;
  const fighting = !scene.over && !out;
  return place(view, fighter, { awaited: fighting && action === null, out, targeted: fighting && myTarget(view, scene.fighters) === fighter.id },
    hearts(hero),
    !fled && [cylinder(fighter), h("small.ammunition", { "data-loaded": fighter.loaded }, ammunition(fighter))],
    fighting && hits > 0 && h("small.wound", {}, hits === 1 ? _("Just hit!") : ngettext("Just hit {n} time!", "Just hit {n} times!", hits)),
    out && (fled ? stamp(_("Fled"), "mixed") : stamp(isDown(view, fighter) ? pgettext("at 0 health", "Down") : pgettext("no longer in the scene", "Out"), "bad")),
    // Translators: written on a small crate: about 10 letters.
    fighting && [doing(view, scene, fighter), cover && h("p.crate", {}, h("span", {}, _("In cover")))]);
}

/** @param {GameView} view @param {GunfightView} scene */
function drawSides(view, scene) {
  const sides = bySide(scene.fighters);
  const drawn = (/** @type {Fighter[]} */ side) => side.map((fighter) => drawFighter(view, scene, fighter));
  if (sides.length === 1) return places(drawn(scene.fighters), ".fighters");
  return h("div.camps.fighters", {}, sides.map((side, at) => {
    // Translators: a band who fight together.
    const marks = { key: side[0].side, role: "group", "aria-label": _("Side {number}", { number: at + 1 }) };
    return h("div.camp", { ...marks, "data-side": colourOf(side[0]), "data-size": Math.min(side.length, MOST_ABREAST) },
      at > 0 && h("b.against", {}, _("vs")),
      places(drawn(side), "", scene.fighters.length));
  }));
}

/** @param {GameView} view @param {GunfightView} scene */
export function gunfight(view, scene) {
  const up = scene.fighters.filter(({ out }) => !out);
  const fled = scene.fighters.filter((fighter) => fighter.fled);
  const away = fled.length > 0 && nrich("{names} got away.", "{names} got away.", fled.length, { names: listed(fled) });
  const standing = up.length > 0
    ? nrich("{names} is still standing.", "{names} are still standing.", up.length, { names: listed(up) })
    : _("Nobody is left standing.");
  return {
    title: _("Gunfight"),
    progress: h("p.progress", { key: scene.round }, _("Round {number}", { number: scene.round })),
    body: [drawCrossfire(view, scene), drawSides(view, scene)],
    ending: joined([_("The guns fall silent."), standing, away]),
  };
}
