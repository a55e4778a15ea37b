// The handouts that a seat has been shown, and their cards on the Play pane and in the story.
import { attempt } from "../lib/announce.js";
import { button, h, loadStyle, redraw } from "../lib/dom.js";
import { drawMarkup } from "../lib/markup.js";
import { _, titleOf } from "../lib/words.js";
import { drawPiece, lineMarks, lineTags, rowsOf } from "./line.js";
import { unsettledRolls } from "./roll-card.js";
import { concernsMe } from "./sides.js";
/** @import { Table } from "./table.js" */
/** @import { HandoutView, LogLine } from "../view.js" */

const MOST_NEW = 3;

loadStyle("/static/css/shown.css");

/** @param {Table} table */
export const onShow = ({ view }) => view.handouts.find(({ on_show }) => on_show);

/** Latest first, for a player. @param {Table} table */
export const allShown = ({ view }) => view.handouts.filter(({ hidden }) => !hidden).reverse();

/** Each handout's id, and the line that had revealed it when it was read. @param {Table} table */
const readSoFar = (table) => table.remembered("read", /** @type {Record<string, number>} */ ({}));

/** Nought, if that was too long ago for this page to hold. @param {Table} table @param {HandoutView} handout */
const revealedAt = ({ log }, { id }) => log.lines.filter(({ handout, undone }) => handout?.id === id && !undone).pop()?.id ?? 0;

/** Those that a player has yet to open or put away. One for everyone is news only while it is on show. @param {Table} table */
export function unread(table) {
  const read = readSoFar(table).get();
  const fresh = (/** @type {HandoutView} */ handout) => (read[handout.id] ?? -1) < revealedAt(table, handout);
  return table.isGM ? [] : allShown(table).filter((handout) => (handout.on_show || handout.secret) && fresh(handout));
}

/** @param {Table} table @param {HandoutView} handout */
export function markRead(table, handout) {
  readSoFar(table).set({ ...readSoFar(table).get(), [handout.id]: revealedAt(table, handout) });
  redraw();
}

/** A guest arrives before the first picture does, and many tables have none. @type {typeof import("./pictures.js") | undefined} */
let pictures;
/** @type {Promise<unknown> | undefined} */
let fetching;

/** @param {Table} table @param {HandoutView} handout */
function drawFramed(table, handout) {
  if (!handout.picture) return null;
  fetching ??= attempt(async () => {
    pictures = await import("./pictures.js");
    redraw();
  });
  const onclick = () => attempt(async () => (await import("./enlarged.js")).enlarge(table, handout));
  const label = _("Enlarge the picture: {title}", { title: titleOf(handout) });
  return h("button.framed", { type: "button", "aria-label": label, "aria-haspopup": "dialog", onclick }, pictures?.drawPicture(table, handout));
}

/** @param {Table} table @param {HandoutView} handout */
const forMeAlone = ({ isGM }, { secret }) => secret && !isGM && h("p.for-me", {}, _("For you alone"));

/** @param {Table} table @param {HandoutView} handout */
export function drawHandout(table, handout) {
  return [forMeAlone(table, handout), h("h3", { dir: "auto" }, titleOf(handout)), drawFramed(table, handout), drawMarkup(handout.markup)];
}

/** Cards for the Play pane, to go above the latest roll or below it, whichever came last. A roll of this seat's that waits is above them. @param {Table} table */
export function drawNewlyShown(table) {
  const rolledAt = table.log.latestRoll?.id ?? 0;
  const news = unread(table).slice(0, MOST_NEW);
  const card = (/** @type {HandoutView} */ handout) =>
    h("article.newly-shown.card.stack", { key: handout.id, "aria-label": titleOf(handout), "data-secret": handout.secret },
      drawHandout(table, handout),
      h("div.listed", {}, h("p.aside", {}, _("You can open it again from the top of the page.")),
        button(_("Put away"), () => markRead(table, handout), ".small")));
  const rolling = unsettledRolls(table).some((roll) => concernsMe(table, roll));
  const since = news.filter((handout) => !rolling && revealedAt(table, handout) > rolledAt);
  return { sinceRoll: since.map(card), beforeRoll: news.filter((handout) => !since.includes(handout)).map(card) };
}

/** The story keeps a handout's words, but its picture only while this seat holds it. @param {Table} table @param {LogLine} line */
export function revealedPicture(table, { handout, undone }) {
  const held = handout && !undone && allShown(table).some(({ picture }) => picture === handout.picture);
  return held ? drawFramed(table, handout) : null;
}

/** @param {Table} table @param {LogLine} line @param {HandoutView} told */
export function drawReveal(table, line, told) {
  return h("div.line.reveal.stack", lineMarks(line, false),
    forMeAlone(table, told),
    h("p", {}, rowsOf(line)[0].map((piece) => drawPiece(piece, false)), " ", table.isGM || line.undone ? lineTags(line) : null),
    revealedPicture(table, line),
    !line.undone && drawMarkup(told.markup));
}
