// The big screen: the game's art, where we are or whatever matters more in the middle, and the cast along the foot.
import { cover, loadStage } from "../games/load.js";
import { h, loadStyle, onRedraw, patch, redraw } from "../lib/dom.js";
import { languageSwitch } from "../lib/language.js";
import { _, ngettext, pgettext, titleOf } from "../lib/words.js";
import { drawBackdrop, fitBackdrop } from "./backdrop.js";
import { drawCast } from "./cast.js";
import { drawRecap } from "./evening.js";
import { hasDice } from "./line.js";
import { drawShortCode, inviteQR } from "./links.js";
import { drawWaiting } from "./presence.js";
import { drawEntry, drawUnsettled, isTold, unsettledRolls } from "./roll-card.js";
import { onShow } from "./shown.js";
import { drawThrown } from "./tray.js";
/** @import { Table } from "./table.js" */
/** @import { Child } from "../types.js" */

const MOST_WAITING = 6;
const MOST_IN_WINGS = 3;
const CAPTIONS = 3;
const LONG_TITLE = 24;
const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5];
const GATHERING_MS = 5 * 60_000;
let gathered = 0;

/** Until play begins, or nobody new has sat down for a while, since a game may open with talk alone. @param {Table} table */
function isGathering({ game, log }) {
  if (log.firstId > 1 || log.lines.some(({ roll, kind, handout }) => roll || handout || game.declaring?.includes(kind))) return false;
  const latest = log.lines.filter(({ kind }) => kind === "seat-taken").pop();
  if (!latest) return true;
  const left = latest.at + GATHERING_MS - Date.now();
  clearTimeout(gathered);
  if (left > 0) gathered = setTimeout(redraw, Math.min(left, GATHERING_MS));
  return left > 0;
}

/** @param {Table} table */
const drawInvite = (table) => h("div.invite", {}, inviteQR(table), h("h2", {}, _("Scan to join")), drawShortCode(table));

/** @param {Table} table @param {number} most */
function drawQueue(table, most) {
  const rolls = unsettledRolls(table);
  const rest = rolls.length - most;
  return rolls.length > 0 && h("div.queue.card", {},
    rolls.slice(0, most).map((roll) => drawUnsettled(table, roll, true)),
    rest > 0 && h("p", {}, ngettext("and {n} more", "and {n} more", rest)));
}

/** The first of these that there is takes the middle. With none, it is left to the art. @param {Table} table @returns {[string, Child]} */
function middleOf(table) {
  const { game, log, view } = table;
  const { latestRoll } = log;
  const handout = onShow(table);
  const waiting = unsettledRolls(table);
  /** @type {[string, () => Child][]} */
  const claims = [
    ["recap", () => drawRecap(table)],
    ["scene", () => [game.spotlight?.(table)].flat().find(Boolean)],
    ["roll", () => latestRoll?.roll && !latestRoll.undone && latestRoll.id === log.justRolled &&
      h("div.limelight.thrown", { key: latestRoll.id }, drawEntry(table, latestRoll))],
    ["handout", () => handout && drawBackdrop(table, handout)],
    ["waiting", () => (waiting.length === 1 ? h("div.limelight", {}, drawUnsettled(table, waiting[0])) : drawQueue(table, MOST_WAITING))],
    ["gathering", () => isGathering(table) && h("div.welcome-all.card", {}, cover(view.engine), drawInvite(table))],
  ];
  for (const [name, draw] of claims) {
    const drawn = draw();
    if (drawn) return [name, drawn];
  }
  return ["art", null];
}

/** What was said lately, and the rolls that have made room. @param {Table} table @param {string} showing */
function drawWings(table, showing) {
  const { lines, latestRoll } = table.log;
  const said = lines.filter((line) => isTold(table, line) && !hasDice(line) && !table.log.tumbling.has(line.id)).slice(-CAPTIONS);
  const queue = showing === "handout" && drawQueue(table, MOST_IN_WINGS);
  return h("section.wings", { "aria-label": pgettext("tab", "Story") },
    showing !== "gathering" && drawInvite(table),
    h("div.story", {}, said.reverse().map((line) => drawEntry(table, line))),
    queue || (showing !== "roll" && latestRoll && drawThrown(table, latestRoll)));
}

/** @param {Table} table */
function drawStage(table) {
  const [showing, middle] = middleOf(table);
  return [
    h("header.marquee", {}, h("h1", { dir: "auto", "data-long": titleOf(table.view).length > LONG_TITLE }, titleOf(table.view)), h("div.waiting", {}, drawWaiting(table)),
      languageSwitch()),
    h("main.boards", { "data-showing": showing },
      h("section.middle", { "aria-label": _("The stage") }, middle),
      drawWings(table, showing),
      h("section.pane-party", { "aria-label": pgettext("tab", "Party") }, drawCast(table, showing === "scene"))),
  ];
}

/** Nobody scrolls a TV, so a great handful of dice is drawn smaller. @param {HTMLElement} middle */
function shrinkToFit(middle) {
  const shown = /** @type {HTMLElement | null} */ (middle.firstElementChild);
  for (const scale of SCALES) {
    middle.style.fontSize = `${scale}em`;
    if (!shown || shown.offsetHeight <= middle.clientHeight) break;
  }
}

/** @param {HTMLElement} root @param {Table} table */
export async function raiseCurtain(root, table) {
  await Promise.all([loadStyle("/static/css/stage.css"), loadStyle("/static/css/backdrop.css"), loadStage(table.view.engine)]);
  const paint = () => {
    patch(root, drawStage(table));
    const middle = /** @type {HTMLElement} */ (root.querySelector(".middle"));
    shrinkToFit(middle);
    fitBackdrop(middle);
  };
  onRedraw(root, paint);
  new ResizeObserver(paint).observe(root);
}
