// The duel as a picture: everyone in the street, and an arrow for each target that this seat knows.
import { h } from "../../lib/dom.js";
import { short } from "./parts.js";
/** @import { DuelView, Duelist } from "./view.js" */
/** @typedef {{x: number, y: number}} Spot */

const MESAS = "M0 70V44l14-2 8-16h34l7 18 20 8 30 6h130l22-8 6-20h18l4 12 8 1 5-21h32l8 22 14 4v24z";
const CACTI = "M16 104V76m0 17h-7V83m7 5h7v-9M345 96V74m0 13h-6v-8m6 4h6v-7";
const GUNSLINGER = "M-17-11q5 3 9 1l2-11q3-2 6 1 3-3 6-1l2 11q4 2 9-1-2 7-11 7 0 5-3 7 12 2 14 16h-34q2-14 14-16-3-2-3-7-9 0-11-7z";
const ANYONE = "M0-19a9 9 0 0 1 0 18 9 9 0 0 1 0-18zM-17 19q2-17 17-17t17 17z";
const BURST = "m0-9 2 6 7-3-4 6 5 5-7-1-3 7-2-7-8 1 5-5-4-6 7 3z";
const RADIUS = 25;

/** A crowd is drawn smaller, to leave room for its arrows. @param {Duelist[]} duelists */
const sizeOf = ({ length }) => (length > 3 ? 0.62 : 1);

/** Two face each other, and more stand in a ring. @param {number} at @param {number} count @returns {Spot} */
function spot(at, count) {
  if (count === 2) return { x: at === 0 ? 80 : 280, y: 92 };
  const angle = (2 * Math.PI * (count % 2 ? at : at - 0.5)) / count;
  return { x: 180 + 128 * Math.sin(angle), y: (count === 3 ? 92 : 82) - 48 * Math.cos(angle) };
}

/** @param {DuelView} scene @param {Duelist} duelist @param {Spot} from @param {Spot} to */
function arrow({ over, step, duelists }, { id, check, target }, from, to) {
  const clear = RADIUS * sizeOf(duelists) + 4;
  const length = Math.hypot(to.x - from.x, to.y - from.y) - clear;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const faint = step === "targeting" || (over && !(check?.step === "fire" && check.success));
  // Two who aim at each other keep to the right, so that both arrows show.
  const mutual = duelists.some((other) => other.id === target && other.target === id);
  return h("g.arrow", { key: id, transform: `translate(${from.x} ${from.y}) rotate(${degrees}) translate(0 ${mutual ? 7 : 0})`, "data-faint": faint },
    h("path", { d: `M${clear} 0H${length - 8}` }), h("path.tip", { d: `M${length} 0l-12-6v12z` }));
}

/** @param {DuelView} scene @param {Duelist} duelist @param {Spot} spot @param {boolean} western */
function figure({ over, duelists }, { id, name, acted, hits, out }, { x, y }, western) {
  const size = sizeOf(duelists);
  const most = duelists.length > 4 ? 9 : 14;
  return h("g.figure", { key: id, transform: `translate(${x} ${y})`, "data-ready": acted && !over, "data-fallen": out || hits > 0 },
    h("g", { transform: `scale(${size})` },
      h("circle", { r: RADIUS }),
      h("path.body", { d: western ? GUNSLINGER : ANYONE }),
      hits > 0 && h("path.burst", { d: BURST, transform: "translate(15 8) scale(1.3)" })),
    h("text", { y: y < 70 ? -RADIUS * size - 4 : RADIUS * size + 14 }, short(name, most)));
}

/** The places beside it say the same in words. @param {DuelView} scene @param {boolean} western */
export function drawStandoff(scene, western) {
  const { duelists } = scene;
  const spots = new Map(duelists.map(({ id }, at) => [id, spot(at, duelists.length)]));
  const arrows = duelists.map((duelist, at) => {
    const to = spots.get(duelist.target ?? "");
    return to && arrow(scene, duelist, spot(at, duelists.length), to);
  });
  return h("svg.standoff", { viewBox: "0 0 360 164", "aria-hidden": true },
    h("circle.sun", { cx: 96, cy: 44, r: 22 }), western && h("path.mesas", { d: MESAS }), h("path.street", { d: "M0 66h360v98H0z" }),
    western && h("path.cacti", { d: CACTI }), arrows, duelists.map((duelist, at) => figure(scene, duelist, spot(at, duelists.length), western)));
}
