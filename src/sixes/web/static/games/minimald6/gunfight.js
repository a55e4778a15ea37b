import { h } from "../../lib/dom.js";
import { hearts, heroOf, listed, nameOf, place, stamp } from "./parts.js";
/** @import { D6View, Fighter, Gunfight } from "./types.js" */

const CHAMBERS = 6;

/** Where bullets are not counted, a gun is drawn full or empty. @param {Fighter} fighter */
function cylinder({ bullets, loaded }) {
  const full = bullets ?? (loaded ? CHAMBERS : 0);
  const round = (/** @type {(turned: string, at: number) => HTMLElement} */ draw) =>
    Array.from({ length: CHAMBERS }, (_, at) => draw(`rotate(${at * 60})`, at));
  return h("svg.cylinder", { viewBox: "-25 -25 50 50", "aria-hidden": true },
    h("circle.drum", { r: 23 }),
    round((transform) => h("circle.flute", { cx: 26, r: 5.5, transform })),
    round((transform, at) => h("circle.chamber", { cy: -14, r: 5.6, transform, "data-loaded": at < full })),
    h("circle.chamber", { r: 2.5 }));
}

/** @param {Fighter} fighter */
function ammunition({ bullets, loaded, reloads }) {
  if (!loaded) return reloads > 0 ? `Empty: ${reloads} ${reloads === 1 ? "turn" : "turns"} to reload` : "Empty";
  return bullets === null ? "Loaded" : `${bullets} ${bullets === 1 ? "bullet" : "bullets"}`;
}

/** @param {Gunfight} scene @param {Fighter} fighter */
function doing({ fighters }, { action, target, hit }) {
  if (action === null) return h("span.pending", {}, "To act…");
  if (action === "shoot") return stamp([hit ? "Will hit " : "Misses ", nameOf(fighters, target)], hit ? "good" : "bad");
  return stamp(action === "reload" ? "Reloading" : "Dodging");
}

/** @param {D6View} view @param {Gunfight} scene @param {Fighter} fighter */
function drawFighter(view, scene, fighter) {
  const hero = heroOf(view, fighter);
  const { out, action, cover, hits } = fighter;
  const fighting = !scene.over && !out;
  return place(view, fighter, { awaited: fighting && action === null, out },
    hearts(hero),
    fighting && hits > 0 && h("small.wound", {}, hits === 1 ? "Just hit!" : `Just hit ${hits} times!`),
    cylinder(fighter),
    h("small", {}, ammunition(fighter)),
    out && stamp(hero?.health === 0 ? "Down" : "Out", "bad"),
    fighting && [doing(scene, fighter), cover && h("p.crate", {}, h("span", {}, "In cover"))]);
}

/** @param {D6View} view @param {Gunfight} scene */
export function gunfight(view, scene) {
  const up = scene.fighters.filter(({ out }) => !out);
  const standing = up.length > 0 ? [listed(up), up.length === 1 ? " is" : " are", " still standing."] : "Nobody is left standing.";
  return {
    title: "Gunfight",
    progress: h("p.progress", { key: scene.round }, `Round ${scene.round}`),
    body: h("ul.places.boardwalk", {}, scene.fighters.map((fighter) => drawFighter(view, scene, fighter))),
    ending: ["The guns fall silent. ", standing],
  };
}
