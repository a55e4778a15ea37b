// A check asked of several: everyone's dice, side by side as they arrive.
import { drawBlanks, drawDice } from "../../lib/dice.js";
import { h } from "../../lib/dom.js";
import { _, labelOf, rich } from "../../lib/words.js";
import { place, stamp } from "./parts.js";
/** @import { Table } from "../../table/table.js" */
/** @import { LogLine } from "../../view.js" */
/** @import { GameView, GroupCheckView, Roller } from "./view.js" */

const USUAL_POOL = 2;

/** @param {Table} table @param {GameView} view @param {Roller} roller @param {LogLine | undefined} line */
function drawRoller(table, view, roller, line) {
  const marks = { awaited: roller.awaited, out: Boolean(line?.undone) };
  if (!line?.roll) return place(view, roller, marks, roller.awaited ? [drawBlanks(USUAL_POOL), h("span.pending", {}, _("To roll…"))] : stamp(_("Rolled")));
  const [{ faces, dim = [], result, after = [] }] = line.roll.sides;
  const tumbling = table.log.tumbling.has(line.id);
  return place(view, roller, marks,
    drawDice({ faces, dim, sides: 6 }, tumbling),
    tumbling ? h("span.pending", {}, _("Rolling…")) : stamp(line.roll.verdict, result === "won" ? "good" : "bad"),
    !tumbling && view.me.role !== "player" && after.map((words) => h("small", {}, words)));
}

/** A player's phone needs the room, for a scene at once and for their next roll soon after. @param {Table} table @param {GameView} view @param {GroupCheckView} check */
function isInSight({ log }, { me, scene }, { over, rollers }) {
  const inScene = Boolean(scene && !scene.over);
  if (inScene && me.role === "player") return false;
  if (!over) return true;
  const last = log.latestRoll;
  if (!last || !rollers.some(({ roll }) => roll === last.roll?.id)) return false;
  return last.id === log.justRolled || (me.role !== "player" && !inScene && last.id === log.lastId && !log.isOld(last));
}

/** @param {Table} table @param {GameView} view */
export function drawGroupCheck(table, view) {
  const check = view.group_check;
  if (!check || !isInSight(table, view, check)) return null;
  const { id, stat, action, rollers } = check;
  // A roll that was undone leaves its line, and is awaited again.
  const lineOf = (/** @type {Roller} */ { roll, awaited }) =>
    table.log.lines.filter((line) => line.roll?.id === roll && !(awaited && line.undone)).pop();
  return h("section.group-check.card", { key: id, "aria-label": _("Checks"), "data-spotlight": id },
    h("div.scene-head", {},
      h("h2", {}, stat ? rich("Checks on {stat}", { stat: h("bdi", {}, labelOf(view.setting, "stats", stat)) }) : _("Checks")),
      action && h("p", {}, rich("“{action}”", { action: h("bdi", {}, action) }))),
    h("ul.places", {}, rollers.map((roller) => drawRoller(table, view, roller, lineOf(roller)))));
}
