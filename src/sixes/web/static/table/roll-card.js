// A roll drawn as a contest: the same card while it waits, while its dice are in the air, and once they have landed.
import { drawBlanks, drawDice } from "../lib/dice.js";
import { h, named } from "../lib/dom.js";
import { portrait } from "../lib/portrait.js";
import { clock } from "../lib/time.js";
import { _, ngettext, rich } from "../lib/words.js";
import { drawLine, drawPiece, isDice, lineMarks, lineTags, rowsOf } from "./line.js";
import { isMine, myTone, toneOf } from "./sides.js";
/** @import { Table } from "./table.js" */
/** @import { Child, Troupe, Unsettled } from "../types.js" */
/** @import { LogLine, Roll, Side } from "../view.js" */

/** Past this many, dice are drawn smaller. */
const HANDFUL = 3;
const SHORT_VERDICT = 14;

/** @param {number} count @param {Child} dice */
const handful = (count, dice) => h("div.handful", { "data-many": count > HANDFUL }, dice);

/** @param {Child[]} tags */
const drawTags = (tags) => tags.length > 0 && h("div.edges", {}, tags.map((tag) => h("bdi.edge", {}, tag)));

/** @param {Troupe} troupe @param {Partial<Side>} side @param {Child} thrown @param {Child[]} [tags] */
function drawSide(troupe, { who, name, using, result }, thrown, tags = []) {
  return h("div.side", { "data-result": result, "data-mine": isMine(troupe, who) },
    portrait(troupe, who),
    h("div.side-words", {}, named(name || using || _("Opposition")), name && using && h("bdi.using", {}, using)),
    drawTags(tags),
    h("div.side-throw", {}, thrown));
}

/**
 * Those who roll stand together, and face whoever or whatever comes last. In a pair, this seat's side is the first.
 * @param {Troupe} troupe @param {Pick<Roll, "action" | "target">} roll @param {Partial<Side>[]} sides @param {Child[]} drawn
 * @param {Child} outcome
 */
function drawPicture(troupe, { action, target }, sides, drawn, outcome) {
  const turned = sides.length === 2 && !target && isMine(troupe, sides[1].who) && !isMine(troupe, sides[0].who);
  const ordered = turned ? [drawn[1], drawn[0]] : drawn;
  const words = { action: h("bdi", {}, action), name: named(sides[0].name ?? "") };
  const cut = Math.max(1, sides.length - 1);
  return h("div.contest-picture", { "aria-hidden": true, "data-sides": Math.min(sides.length, 3), "data-aimed": Boolean(target) && sides.length > 1 },
    action && h("div.deed", {}, turned ? rich("{name}: “{action}”", words) : rich("“{action}”", words)),
    h("div.near", {}, ordered.slice(0, cut)),
    // Translators: between two sides of a roll: about 3 letters.
    sides.length > 1 && [h("div.versus", {}, !target && _("vs")), h("div.far", {}, ordered.slice(cut))],
    h("div.outcome", {}, outcome));
}

/** Dice thrown beside the contest, such as a Dilemma Die, each with the words that lead up to it. @param {LogLine} line @param {boolean} tumbling */
function otherDice(line, tumbling) {
  return rowsOf(line).filter((row) => row.some(isDice)).slice(1).map((row) =>
    h("span.other-die", {}, row.slice(0, row.findIndex(isDice) + 1).map((piece) => drawPiece(piece, tumbling))));
}

/** @param {Table} table @param {LogLine} line @param {Roll} roll */
function drawContest(table, line, roll) {
  const tumbling = table.log.tumbling.has(line.id);
  const sidesOfADie = line.pieces.find(isDice)?.sides ?? 6;
  const drawn = roll.sides.map((side) => {
    const { faces, dim = [], total, tags = [] } = side;
    const pool = total == null ? [ngettext("{n} die", "{n} dice", faces.length)] : [];
    return drawSide(table, tumbling ? { ...side, result: null } : side, [
      faces.length > 0 && handful(faces.length, drawDice({ faces, dim, sides: sidesOfADie }, tumbling)),
      total != null && h("b.total", {}, String(total).replace("-", "−")),
    ], [...pool, ...tags]);
  });
  const target = table.view.characters.filter(({ id }) => id === roll.target).map(({ id, name }) => ({ who: id, name }));
  const mineFirst = [...roll.sides].sort((a, b) => Number(isMine(table, b.who)) - Number(isMine(table, a.who)));
  const after = mineFirst.flatMap((side) => (side.after ?? []).map((words) => h("bdi", {}, words)));
  const { verdict = "" } = roll;
  const outcome = [
    h("strong.ruling", { dir: "auto", "data-long": verdict.length > SHORT_VERDICT }, verdict),
    h("div.aftermath", {}, after, otherDice(line, tumbling), lineTags(line)),
  ];
  return h("div.line.contest", { ...lineMarks(line, tumbling), title: `${clock(line.at)} · ${line.text}`, "data-tone": !tumbling && toneOf(table, roll) },
    h("p.unseen", {}, line.text),
    drawPicture(table, roll, [...roll.sides, ...target], [...drawn, ...target.map((side) => drawSide(table, side, null))], outcome));
}

/** Any line of the log: a card if it is a contest, and otherwise its words. @param {Table} table @param {LogLine} line */
export function drawEntry(table, line) {
  const { roll } = line;
  if (roll?.verdict && !roll.casual) return drawContest(table, line, roll);
  return drawLine(line, table.log.tumbling.has(line.id), roll ? myTone(table, roll) : undefined);
}

/** @param {Troupe} troupe @param {Unsettled} roll @param {boolean} [slim] as one row of a list @param {Child[]} [buttons] */
export function drawUnsettled(troupe, roll, slim = false, buttons = []) {
  const drawn = roll.sides.map((side) => drawSide(troupe, side, [handful(side.pool, drawBlanks(side.pool)), h("b.total", {}, "?")]));
  return h("div.contest", { key: roll.id, "data-waiting": true, "data-slim": slim },
    h("p.unseen", {}, roll.text, " ", roll.action),
    drawPicture(troupe, roll, roll.sides, drawn, roll.note && h("div.aftermath", {}, roll.note)),
    roll.note && h("p.unseen", {}, roll.note),
    buttons.length > 0 && h("div.row", {}, buttons));
}

/** The view keeps a roll waiting until its dice have landed, but by then its line has taken over the card. @param {Table} table */
export function unsettledRolls({ game, view, log }) {
  const inTheAir = log.lines.filter(({ id }) => log.tumbling.has(id)).map(({ roll }) => roll?.id);
  return (game.unsettled?.(view) ?? []).filter(({ id }) => !inTheAir.includes(id));
}

/** The lines that are shown as such. A declared roll has its card instead. @param {Table} table @param {LogLine} line */
export const isTold = ({ game }, { kind }) => !game.declaring?.includes(kind);
