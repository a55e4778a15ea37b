import { attempt } from "../lib/announce.js";
import { button, h, onRedraw, patch } from "../lib/dom.js";
import { day } from "../lib/time.js";
import { _ } from "../lib/words.js";
import { drawEntry, drawUnsettled, isTold, unsettledRolls } from "./roll-card.js";
/** @import { Table } from "./table.js" */

const NEAR_END = 60;

/** The whole log. It follows new lines only while the reader is at the end. @param {Table} table */
export function storyPanel(table) {
  const { log } = table;
  const root = h("div.story", { tabindex: 0, role: "group", "aria-label": _("Lines of the story") });
  let following = true;
  let drawn = { lines: /** @type {unknown} */ (null), marks: "" };

  function draw() {
    const lines = log.lines.flatMap((line, at) => [
      (at === 0 || day(line.at) !== day(log.lines[at - 1].at)) && h("p.divider", { key: day(line.at) }, day(line.at)),
      line.id === log.missed?.first && h("p.missed.divider", { tabindex: -1 }, _("What you missed")),
      isTold(table, line) && drawEntry(table, line),
    ]);
    return [
      log.firstId > 1 && button(_("Earlier in the story"), () => attempt(() => log.reachBack()), ".small"),
      lines.length > 0 ? lines : h("p.aside", {}, _("A blank page. The story starts when someone sits down.")),
      unsettledRolls(table).map((roll) => drawUnsettled(table, roll, true)),
    ];
  }

  function paint() {
    const waiting = unsettledRolls(table).map(({ id, text, note }) => [id, text, note]);
    const cast = table.view.characters.map(({ id, seat }) => [id, seat]);
    const marks = JSON.stringify([[...log.tumbling], log.missed?.first, waiting, cast]);
    if (drawn.lines === log.lines && drawn.marks === marks) return;
    drawn = { lines: log.lines, marks };
    const anchor = root.querySelector(".line");
    const top = anchor?.getBoundingClientRect().top ?? 0;
    patch(root, draw());
    if (following) root.scrollTop = root.scrollHeight;
    else if (anchor?.isConnected) root.scrollTop += anchor.getBoundingClientRect().top - top;
  }

  root.addEventListener("scroll", () => {
    if (root.clientHeight > 0) following = root.scrollHeight - root.scrollTop - root.clientHeight < NEAR_END;
  });
  new ResizeObserver(() => following && (root.scrollTop = root.scrollHeight)).observe(root);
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
