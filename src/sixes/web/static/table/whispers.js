import { button, h, redraw } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { drawLine } from "./line.js";
/** @import { Table } from "./table.js" */
/** @import { LogLine } from "../view.js" */

const MOST_NOTICED = 3;

/** @param {Table} table */
export const whisperOffer = ({ view, covers }) => view.offers.find(({ id }) => id === "whisper" && !covers);

/** Which of the composer's boxes is open. @param {Table} table */
export const openBox = (table) => table.remembered("box", /** @type {"chat" | "whisper" | "command"} */ ("chat"));

/** The names that the GM can whisper to. @param {Table} table */
export const allEars = (table) => whisperOffer(table)?.fields.find(({ name }) => name === "who")?.choices.map(({ value }) => value) ?? [];

/** The names that the GM has chosen to whisper to. @param {Table} table */
export const chosenEars = (table) => table.remembered("ears", /** @type {string[]} */ ([]));

/** @param {LogLine} line */
const namesIn = ({ pieces }) => pieces.flatMap((piece) => (typeof piece === "object" && piece.type === "name" ? piece.text : []));

/** A player's whisper names only the player, and the GM's names its listeners too. @param {Table} table @param {LogLine} line */
export const isWhisperToMe = ({ isGM }, line) => line.kind === "whisper" && isGM === (namesIn(line).length === 1);

/** Those of the GM's listeners whom a whisper names, as a character or as a seat. @param {Table} table @param {LogLine} line */
function earsIn(table, line) {
  const { characters, seats } = table.view;
  return namesIn(line).flatMap((name) => {
    const seat = seats.find((each) => each.role === "player" && each.name === name);
    const known = [characters.find((each) => each.seat === seat?.id)?.name, name];
    return known.find((each) => each && allEars(table).includes(each)) ?? [];
  });
}

/** Opens the composer for a whisper back. @param {Table} table @param {LogLine} line */
export function answer(table, line) {
  openBox(table).set("whisper");
  chosenEars(table).set(earsIn(table, line));
  table.show("story");
  /** @type {HTMLElement | null} */ (document.querySelector(".composer textarea"))?.focus();
}

/** Whispers that this seat has neither answered nor put away, for the Play pane. @param {Table} table */
export function drawWhispers(table) {
  const noticed = table.remembered("whispers", /** @type {number[]} */ ([]));
  const all = table.log.lines.filter(({ kind }) => kind === "whisper");
  const answers = (/** @type {LogLine} */ reply, /** @type {LogLine} */ line) => reply.id > line.id && !isWhisperToMe(table, reply) &&
    (!table.isGM || earsIn(table, reply).includes(earsIn(table, line)[0]));
  const done = noticed.get();
  const waiting = all.filter((line) => isWhisperToMe(table, line) && !done.includes(line.id) && !all.some((reply) => answers(reply, line)));
  return waiting.slice(-MOST_NOTICED).map((line) => {
    const putAway = () => {
      noticed.set([...done, line.id]);
      redraw();
    };
    return h("div.whispered.stack", { key: line.id, role: "group", "aria-label": _("A whisper") }, drawLine(line, false),
      h("div.row", {}, button(_("Whisper back"), () => answer(table, line), ".small.primary"), button(_("Put away"), putAway, ".small")));
  });
}
