// One total that lies on the table, and those who throw against it: a call, or a roll that waits for its player's dice.
import { drawBlanks, drawDice } from "../../lib/dice.js";
import { h, named } from "../../lib/dom.js";
import { portrait } from "../../lib/portrait.js";
import { _, pgettext, rich } from "../../lib/words.js";
import { isMine } from "../../table/sides.js";
import { signed, skillLabel } from "./sheet.js";
/** @import { Table } from "../../table/table.js" */
/** @import { Troupe } from "../../types.js" */
/** @import { LogLine, Side } from "../../view.js" */
/** @import { CalledView, CallView, GameView } from "./view.js" */
/** @typedef {CalledView & {using?: string, pool?: number}} Thrower */

const HANDFUL = 3;
const CROWD = 6;
const OF_A_CALL = ["shoes.called", "shoes.answered"];

/** @param {Side} side @param {boolean} [tumbling] */
const drawFaces = ({ faces, dim = [] }, tumbling) =>
  faces.length > 0 && h("div.cast-dice", { "data-many": faces.length > HANDFUL }, drawDice({ faces, dim, sides: 6 }, tumbling));

/** @param {Troupe} troupe @param {Thrower} thrower @param {LogLine[]} inTheAir the view has none of their dice until they land */
function drawThrower(troupe, { character, name, side, verdict, using, pool = 1 }, inTheAir) {
  const flying = side ? undefined : inTheAir.map(({ roll }) => roll?.sides[0]).find((each) => each?.who === character);
  const thrown = side ?? flying;
  return h("li.thrower", { key: character, "data-went": side?.result, "data-mine": isMine(troupe, character) },
    portrait(troupe, character),
    named(name),
    h("bdi.using", {}, thrown?.using ?? using ?? pgettext("has yet to", "to roll")),
    thrown ? drawFaces(thrown, !side) : h("div.cast-dice", { "data-many": pool > HANDFUL }, drawBlanks(pool)),
    h("b.sum", {}, side ? signed(side.total ?? 0) : "?"),
    h("strong.went", {}, verdict));
}

/**
 * @param {Troupe} troupe @param {Pick<CallView, "id" | "action" | "target"> & {called: Thrower[]}} call @param {string} title
 * @param {LogLine[]} inTheAir @param {object} [marks]
 */
function drawAgainst(troupe, { id, action, target, called }, title, inTheAir, marks = {}) {
  return h("div.call.card", { key: id, role: "group", "aria-label": title, "data-crowd": called.length > CROWD, ...marks },
    h("div.call-head", {},
      h("h2", {}, action ? rich("“{action}”", { action: h("bdi", {}, action) }) : title),
      h("div.target", {},
        // Translators: {difficulty} is such as "hard".
        h("span.using", {}, target.using ? _("vs {difficulty}", { difficulty: target.using }) : _("vs")),
        drawFaces(target),
        h("b.sum", {}, signed(target.total ?? 0)))),
    h("ul.throwers", {}, called.map((thrower) => drawThrower(troupe, thrower, inTheAir))));
}

/** @param {Table} table */
const tumbling = ({ log }) => log.lines.filter(({ id }) => log.tumbling.has(id));

/** On the big screen, the roll that has the middle for a moment. @param {Table} table */
const inLimelight = ({ log, view }) => (view.me.role === "screen" && log.latestRoll?.id === log.justRolled ? log.latestRoll : undefined);

/** A call that is over stays until play moves on, so that the last answer is seen with the rest. @param {Table} table @param {GameView} view @param {CallView} call */
function isNews(table, view, call) {
  const { latestRoll: latest } = table.log;
  const lit = inLimelight(table);
  if (view.me.role === "screen") return lit ? OF_A_CALL.includes(lit.kind) || (!call.over && !lit.roll) : !call.over;
  if (!call.over) return true;
  const movedOn = view.offers.some(({ group }) => group === "now") || view.rolls.some(({ character }) => isMine(table, character));
  return latest?.kind === "shoes.answered" && !latest.undone && !table.log.isOld(latest) && !movedOn;
}

/** The call that was last drawn, and the latest to have made room, which does not come back unless it reopens. */
const seen = { drawn: "", gone: "" };

/** @param {Table} table @param {GameView} view */
export function drawCall(table, view) {
  const { call } = view;
  const shown = call && !(call.over && call.id === seen.gone) && isNews(table, view, call) ? call : null;
  if (seen.drawn && !shown) table.entries.settle();
  if (call) seen.gone = call.over && !shown ? call.id : "";
  seen.drawn = shown?.id ?? "";
  if (!shown) return null;
  // Whoever has a move to make, such as their answer, needs the room for it.
  const brief = view.offers.some(({ group }) => group === "now");
  const answers = tumbling(table).filter(({ kind }) => kind === "shoes.answered");
  return drawAgainst(table, shown, _("A call for rolls"), answers, { "data-spotlight": `call:${shown.id}`, "data-brief": brief });
}

/** Rolls that wait for their players' dice. @param {Troupe} troupe @param {GameView["rolls"]} rolls @param {LogLine[]} [inTheAir] */
export function drawThrows(troupe, rolls, inTheAir = []) {
  return rolls.flatMap(({ id, character, name, skill, level, action, target }) => {
    if (!target) return [];
    const thrower = { character, name, side: null, verdict: "", using: `${skillLabel(troupe.view, character, skill)} ${signed(level)}`, pool: Math.abs(level) };
    const marks = { "data-alone": true, "data-spotlight": isMine(troupe, character) ? `throw:${id}` : null };
    const own = inTheAir.filter(({ roll }) => roll?.id === id);
    return drawAgainst(troupe, { id, action, target, called: [thrower] }, _("Ready to throw"), own, marks);
  });
}

/** A player's own, or all of them on the big screen. @param {Table} table @param {GameView} view */
export function drawThrowsInSpotlight(table, view) {
  if (view.me.role !== "screen") return drawThrows(table, view.rolls.filter(({ character }) => isMine(table, character)), tumbling(table));
  const throws = inLimelight(table)?.roll ? [] : drawThrows(table, view.rolls);
  return throws.length > 0 && h("div.throws", {}, throws);
}
