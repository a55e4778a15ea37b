import { attempt } from "../lib/announce.js";
import { button, h, onRedraw, patch } from "../lib/dom.js";
import { clock, day } from "../lib/time.js";
import { _, pgettext } from "../lib/words.js";
import { inPassages } from "./folds.js";
import { drawEntry, drawUnsettled, isTold, unsettledRolls } from "./roll-card.js";
import { drawReveal, revealedPicture } from "./shown.js";
import { answer, isWhisperToMe } from "./whispers.js";
/** @import { Table } from "./table.js" */
/** @import { LogLine } from "../view.js" */

const NEAR_END = 60;
/** The time is shown again after this long, so a post has its own, and a busy evening has one now and then. */
const TIME_APART_MS = 5 * 60_000;
/** As many as the `strike` offer takes. */
const STRIKABLE = 40;

/** @param {LogLine} line @param {string} label @param {() => unknown} onclick */
const lineButton = ({ id }, label, onclick) => h("button.on-line", { type: "button", key: id, onclick }, label);

/** @param {Table} table */
function drawLines(table) {
  const { log, isGM } = table;
  const strikable = isGM ? log.lines.filter((line) => line.strikable && !line.undone).slice(-STRIKABLE) : [];
  const drawTold = (/** @type {LogLine} */ line) => [
    line.handout ? drawReveal(table, line, line.handout) : drawEntry(table, line),
    strikable.includes(line) && lineButton(line, pgettext("cross a roll out", "Strike"), () => attempt(async () => (await import("./striking.js")).strike(table, line))),
    isWhisperToMe(table, line) && lineButton(line, _("Whisper back"), () => answer(table, line)),
  ];
  const passages = inPassages(log.lines, isGM);
  const missed = passages.find(({ lines }) => lines.some(({ id }) => log.missed && id >= log.missed.first));
  let [today, timed] = ["", 0];
  return passages.map((passage) => {
    const { first, label } = passage;
    const lines = passage.lines.filter((line) => isTold(table, line));
    const newDay = today !== day(first.at);
    const showTime = lines.length > 0 && (newDay || first.at - timed >= TIME_APART_MS);
    [today, timed] = [day(first.at), showTime ? first.at : timed];
    return [
      newDay && h("p.divider", { key: today }, today),
      passage === missed && h("p.missed.divider", { tabindex: -1 }, _("What you missed")),
      showTime && h("time.told-at", { key: first.id, datetime: new Date(first.at).toISOString() }, clock(first.at)),
      label ? h("details.folded.tucked", { key: first.id }, h("summary", {}, label), h("div.stack", {}, lines.map(drawTold))) : lines.map(drawTold),
    ];
  });
}

/** The whole log. It follows new lines only while the reader is at the end. @param {Table} table */
export function storyPanel(table) {
  const { log } = table;
  const root = h("div.story", { tabindex: 0, role: "group", "aria-label": _("Lines of the story") });
  let following = true;
  let followedTo = -1;
  let drawn = { lines: /** @type {unknown} */ (null), marks: "" };

  function draw() {
    const lines = drawLines(table);
    return [
      log.firstId > 1 && button(_("Earlier in the story"), () => attempt(() => log.reachBack()), ".small"),
      lines.length > 0 ? lines : h("p.aside", {}, _("A blank page. The story starts when someone sits down.")),
      unsettledRolls(table).map((roll) => drawUnsettled(table, roll, true)),
    ];
  }

  function follow() {
    root.scrollTop = root.scrollHeight;
    followedTo = root.scrollTop;
  }

  function paint() {
    const waiting = unsettledRolls(table).map(({ id, text, note }) => [id, text, note]);
    const cast = table.view.characters.map(({ id, seat }) => [id, seat]);
    // A picture arrives after its line, and may be taken back.
    const pictures = log.lines.flatMap((line) => revealedPicture(table, line) ?? [])
      .map((frame) => [frame.querySelector("img")?.src, frame.textContent, frame.childElementCount]);
    const marks = JSON.stringify([[...log.tumbling], log.missed?.first, waiting, cast, pictures]);
    if (drawn.lines === log.lines && drawn.marks === marks) return;
    drawn = { lines: log.lines, marks };
    const anchor = root.querySelector(":scope > .line");
    const top = anchor?.getBoundingClientRect().top ?? 0;
    patch(root, draw());
    if (following) follow();
    else if (anchor?.isConnected) root.scrollTop += anchor.getBoundingClientRect().top - top;
  }

  root.addEventListener("scroll", () => {
    // Our own scrolling is reported late, when a scene may have squeezed the story away from its end.
    if (following && root.scrollTop === followedTo) return;
    if (root.clientHeight > 0) following = root.scrollHeight - root.scrollTop - root.clientHeight < NEAR_END;
  });
  new ResizeObserver(() => following && follow()).observe(root);
  onRedraw(root, paint);
  paint();
  return root;
}

/** Opens the story at the first line that this seat missed. @param {Table} table */
export async function readMissed(table) {
  await table.log.reachBack(table.log.missed?.first);
  table.show("story");
  const mark = /** @type {HTMLElement | null} */ (document.querySelector(".story .missed"));
  const story = mark?.parentElement;
  if (!mark || !story) return;
  story.scrollTop += mark.getBoundingClientRect().top - story.getBoundingClientRect().top;
  story.dispatchEvent(new Event("scroll"));
  mark.focus({ preventScroll: true });
}
