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

/** Each mark that a die can have, as a badge and in words. @type {[string, string, (face: string) => string][]} */
const MARKS = [
  // Translators: this and the next four are read aloud for one die, whose number is {face}.
  ["-1", "−1", (face) => _("{face} less one", { face })],
  ["!", "!", (face) => _("{face} exploded", { face })],
  ["r", "↻", (face) => _("{face} rerolled", { face })],
  ["*", "✓", (face) => _("{face} success", { face })],
  ["x", "✗", (face) => _("{face} failure", { face })],
];
const marked = (marks = "") => MARKS.filter(([mark]) => marks.includes(mark));

/** @param {Omit<Pips, "type">} dice @param {boolean} [tumbling] */
export function drawDice({ faces, sides, dim, marks = [], fudge }, tumbling = false) {
  const label = faces.map((number, at) => {
    const face = marked(marks[at]).reduce((said, [, , worded]) => worded(said), String(number));
    return dim.includes(at) ? _("{face} (not counted)", { face }) : face;
  }).join(", ");
  const drawn = faces.slice(0, MOST_DRAWN).map((face, at) => {
    const sidesShown = sides === 6
      ? (tumbling ? cube(face) : [face]).map((pips) => h("span.face", { "data-pips": pips }))
      : h("span.face", { "data-fudge": fudge }, h("b", {}, fudge ? "− +"[face + 1] : face));
    const badge = Boolean(marks[at]) && !tumbling && h("span.die-mark", { "data-marks": marks[at] }, marked(marks[at]).map(([, sign]) => sign).join(""));
    return h("span.die", { "data-dim": dim.includes(at), "data-tumbling": tumbling }, sidesShown, badge);
  });
  const rest = faces.length - drawn.length;
  return h("span.dice", { role: "img", "aria-label": _("dice: {faces}", { faces: label }) },
    drawn, rest > 0 && ngettext("and {n} more", "and {n} more", rest));
}

/** The places where dice will land. @param {number} count */
export const drawBlanks = (count) => h("span.dice", {}, Array.from({ length: Math.min(count, MOST_DRAWN) }, () => h("span.blank")));
