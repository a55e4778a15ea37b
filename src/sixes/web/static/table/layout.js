import { attempt } from "../lib/announce.js";
import { openDialog } from "../lib/dialog.js";
import { button, h, onRedraw, panel } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { carried } from "../lib/language.js";
import { asset, can, site } from "../lib/site.js";
import { _, labelOf, ngettext, pgettext, titleOf } from "../lib/words.js";
import { composerPanel } from "./composer.js";
import { drawLapsing } from "./lapsing.js";
import { openInvite } from "./links.js";
import { offerButton, offersIn, redoOffer, undoOffer } from "./offers.js";
import { drawParty } from "./party.js";
import { drawPlay } from "./play.js";
import { drawWaiting } from "./presence.js";
import { drawSettings } from "./settings.js";
import { storyPanel } from "./story.js";
import { drawTools } from "./tools.js";
import { drawWhere } from "./where.js";
/** @import { Table } from "./table.js" */

const TABS = /** @type {const} */ ([
  // Translators: a tab, for what a seat can do now. Five tabs share a phone's width, so each has about 9 letters.
  ["play", pgettext("tab", "Play")],
  ["story", pgettext("tab", "Story")],
  // Translators: the players' characters, as a group.
  ["party", pgettext("tab", "Party")],
  // Translators: the GM's preparation.
  ["notes", pgettext("tab", "Prep")],
  // Translators: the table that people sit at, with its seats and house rules.
  ["table", pgettext("tab", "Table")],
]);

/** @param {Table} table */
function openHowTo({ game, view }) {
  openDialog(_("How to play"), () => [
    h("div.how-to.stack", { tabindex: 0 }, game.howTo?.(view)),
    h("div.aside", {}, view.setting.credits.map((credit) => h("p", {}, labelOf(view.setting, "credits", credit)))),
  ]);
}

/** @param {Table} table */
function drawBar(table) {
  const undoer = table.gm ?? table;
  const [undo, redo] = [undoOffer(undoer), redoOffer(undoer)];
  const label = (/** @type {Parameters<typeof icon>[0]} */ name, /** @type {string} */ text) => [icon(name), h("span.wide", {}, text)];
  return [
    h("a.home-link", { href: site.home }, h("img", { src: asset("/static/icon.svg"), alt: _("Sixes: your tables") })),
    drawWhere(table),
    // Before Undo, which then keeps its place for the next tap.
    redo && offerButton(undoer, redo, label("redo", _("Redo")), ".quiet"),
    undo && offerButton(undoer, undo, label("undo", _("Undo")), ".quiet"),
    table.isGM && can("invite") && button(label("invite", _("Invite")), () => openInvite(table), ".quiet"),
    table.game.howTo && button(label("help", _("How to play")), () => openHowTo(table), ".quiet"),
    h("div.waiting", { "data-offline": table.offline }, drawWaiting(table)),
  ];
}

/** @param {number} count */
const badge = (count) =>
  // Translators: read aloud after a tab's name.
  h("span.count", {}, h("span.unseen", {}, ", ", ngettext("new: {n}", "new: {n}", count)), h("span", { "aria-hidden": true }, count));

/** @param {Table} table @param {HTMLElement} play */
function tabsPanel(table, play) {
  let read = table.log.lastId;
  return panel(h("nav.tabs", { "aria-label": _("Parts of the table") }), () => {
    if (table.tab === "story") read = table.log.lastId;
    const chat = table.log.lines.filter(({ id, kind }) => id > read && (kind === "chat" || kind === "whisper"));
    const counts = { play: offersIn(table, "now").length, story: chat.length, party: 0, notes: 0, table: 0 };
    return TABS.filter(([tab]) => table.isGM || tab !== "notes").map(([tab, label]) => {
      const onclick = () => {
        const toTop = tab === "play" && (table.tab === tab || counts.play > 0);
        table.show(tab);
        if (toTop) play.scrollTo(0, 0);
      };
      return h("button.tab", { key: tab, "aria-current": table.tab === tab || null, onclick },
        icon(tab), label, counts[tab] > 0 && badge(counts[tab]));
    });
  });
}

/** @param {string} name @param {string} label */
const pane = (name, label) => h(`section.pane.pane-${name}`, { "aria-label": label, tabindex: 0 });

/** The GM's Play pane scrolls between parts that stay put. @param {Table} table @param {HTMLElement} play @param {HTMLElement} story */
function desk(table, play, story) {
  return [
    h("div.in-front", {},
      h("div.desk", {},
        table.game.passing && panel(h("section.lapsing", { "aria-label": _("After the roll") }), () => drawLapsing(table)),
        play),
      story),
    prepPane(table),
    panel(h("section.toolbar.tools", { "aria-label": _("Tools") }), () => drawTools(table)),
  ];
}

/** Players never fetch its code. @param {Table} table */
function prepPane(table) {
  const root = pane("notes", _("Behind the screen"));
  if (table.covers) return panel(root, table.covers.drawPrep);
  attempt(async () => (await import("../prep/pane.js")).fillPane(root, table));
  return root;
}

/** A player's or the GM's view: tabs on a phone, columns on a laptop. @param {Table} table */
function seatedLayout(table) {
  if (carried("tab", () => table.tab) === "table") table.tab = "table"; // where the switch is
  const play = panel(pane("play", pgettext("tab", "Play")), () => drawPlay(table));
  const story = h("section.pane-story", { "aria-label": pgettext("tab", "Story") }, storyPanel(table), composerPanel(table));
  const root = h("div.seated", { "data-tab": table.tab, "data-behind": table.behindScreen, "data-role": table.view.me.role },
    panel(h("header.bar"), () => drawBar(table)),
    h("main.panes", {},
      table.isGM ? desk(table, play, story) : [play, story],
      panel(pane("party", pgettext("tab", "Party")), () => drawParty(table)),
      panel(pane("table", pgettext("tab", "Table")), () => drawSettings(table))),
    tabsPanel(table, play));
  let lit = "";
  onRedraw(root, () => {
    root.dataset.tab = table.tab;
    root.toggleAttribute("data-behind", table.behindScreen);
    const spotlight = play.querySelector("[data-spotlight]")?.getAttribute("data-spotlight");
    const moment = `${spotlight}/${table.reveals}`;
    if (spotlight && moment !== lit) play.scrollTo(0, 0);
    lit = moment;
  });
  // Having made a move, a player wants to see the dice, which land at the top.
  play.addEventListener("submit", (event) => /** @type {Element} */ (event.target).closest(".move") && play.scrollTo(0, 0));
  return root;
}

/** The read-only view for a TV. Phones never fetch its code. @param {Table} table */
function screenLayout(table) {
  const root = h("div.theatre");
  attempt(async () => (await import("./screen.js")).raiseCurtain(root, table));
  return root;
}

/** A scene is given more room. @param {Table} table */
export function layOut(table) {
  const root = table.view.me.role === "screen" ? screenLayout(table) : seatedLayout(table);
  const mark = () => root.toggleAttribute("data-staged", Boolean(table.game.inScene?.(table.view).length));
  mark();
  onRedraw(document.body, mark);
  return root;
}

/** @param {Table} table */
export function followTitle(table) {
  let shown = "";
  function show() {
    if (titleOf(table.view) !== shown) document.title = `${(shown = titleOf(table.view))} · Sixes`;
  }
  show();
  onRedraw(document.head, show);
}
