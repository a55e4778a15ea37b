import { drawDice } from "../lib/dice.js";
import { h, named } from "../lib/dom.js";
import { clock } from "../lib/time.js";
import { _ } from "../lib/words.js";
/** @import { Child, Piece } from "../types.js" */
/** @import { LogLine, SheetView } from "../view.js" */

/** @param {LogLine} line */
export const hasDice = (line) => line.pieces.some((piece) => typeof piece === "object" && piece.type === "dice");

/** A free roll is a seat's, made under its character's name. @param {LogLine} line @param {SheetView} character */
export const rolledBy = ({ roll }, { id, name }) => Boolean(roll?.sides.some((side) => (side.who ? side.who === id : side.name === name)));

/** @param {Piece} piece @param {boolean} tumbling */
export function drawPiece(piece, tumbling) {
  if (typeof piece === "string") return h("span.words", {}, piece.replace(/= (?=-?\d)/g, "=\u00a0"));
  if (piece.type === "dice") return drawDice(piece, tumbling);
  if (piece.type === "verdict") return h("strong.verdict", { "data-tone": piece.tone }, piece.text);
  return "text" in piece && named(piece.text);
}

/** @param {LogLine} line @param {boolean} tumbling */
export function drawLine(line, tumbling) {
  /** @type {Child[][]} */
  const rows = [[]];
  for (const piece of line.pieces) {
    if (typeof piece === "object" && piece.type === "break") rows.push([]);
    else rows[rows.length - 1].push(drawPiece(piece, tumbling));
  }
  const tags = [line.undone && _("undone"), line.secret && _("secret"), line.own_dice && _("own dice")].filter(Boolean);
  const marks = {
    key: line.id,
    title: clock(line.at),
    "data-kind": line.kind,
    "data-roll": hasDice(line),
    "data-undone": line.undone,
    "data-tumbling": tumbling,
  };
  return h("div.line", marks, rows.map((row) => h("p", {}, row)), tags.map((tag) => h("small.tag", {}, tag)));
}
