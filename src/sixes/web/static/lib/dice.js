import { h } from "./dom.js";
import { _, ngettext } from "./words.js";
/** @import { Pips } from "../view.js" */

const MOST_DRAWN = 40;
/** As long as the tumble in story.css. */
export const TUMBLE_MS = 800;

/** A cube's faces with `front` first, each followed by the one opposite. @param {number} front */
function cube(front) {
  const low = Math.min(front, 7 - front);
  return [front, ...[1, 2, 3].filter((face) => face !== low)].flatMap((face) => [face, 7 - face]);
}

/** @param {Omit<Pips, "type">} dice @param {boolean} [tumbling] */
export function drawDice({ faces, sides, dim }, tumbling = false) {
  const label = faces.map((face, at) => (dim.includes(at) ? _("{face} (not counted)", { face }) : face)).join(", ");
  const drawn = faces.slice(0, MOST_DRAWN).map((face, at) => {
    const sidesShown = sides === 6
      ? (tumbling ? cube(face) : [face]).map((pips) => h("span.face", { "data-pips": pips }))
      : h("span.face", {}, h("b", {}, face));
    return h("span.die", { "data-dim": dim.includes(at), "data-tumbling": tumbling }, sidesShown);
  });
  const rest = faces.length - drawn.length;
  return h("span.dice", { role: "img", "aria-label": _("dice: {faces}", { faces: label }) },
    drawn, rest > 0 && ngettext("and {n} more", "and {n} more", rest));
}

/** The places where dice will land. @param {number} count */
export const drawBlanks = (count) => h("span.dice", {}, Array.from({ length: Math.min(count, MOST_DRAWN) }, () => h("span.blank")));
