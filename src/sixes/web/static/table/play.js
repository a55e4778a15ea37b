import { bringHint, turnedDownCard } from "../files/buttons.js";
import { attempt } from "../lib/announce.js";
import { button, h, redraw, section } from "../lib/dom.js";
import { portrait } from "../lib/portrait.js";
import { _, ngettext } from "../lib/words.js";
import { callGently } from "./calling.js";
import { drawRecap } from "./evening.js";
import { lapses } from "./lapsing.js";
import { rolledBy } from "./line.js";
import { inviteCode } from "./links.js";
import { offerButtons, offerCard, offersIn, offersWhere } from "./offers.js";
import { characterCard, goesOnSheet } from "./party.js";
import { inPlaces } from "./places.js";
import { drawNewlyShown } from "./shown.js";
import { followPlayer } from "./sight.js";
import { drawSolo, soloOffers } from "./solo.js";
import { readMissed } from "./story.js";
import { drawTray } from "./tray.js";
import { waitingCard } from "./waiting.js";
import { drawWhispers } from "./whispers.js";
/** @import { Table } from "./table.js" */
/** @import { SheetView } from "../view.js" */

const PLACED_ELSEWHERE = ["now", "chance", "play", "scene", "notes", "prep", "rules", "seat", "undo"];
const MOST_AT_EASE = 8;
/** The last line of the story before any player was here. @type {WeakMap<Table, number>} */
const aloneUntil = new WeakMap();

/** @param {Table} table */
function missedCard(table) {
  const { missed } = table.log;
  const caughtUp = table.remembered("caught-up", 0);
  if (!missed || caughtUp.get() === missed.first) return null;
  const dismiss = () => {
    caughtUp.set(missed.first);
    redraw();
  };
  const grown = ngettext("The story grew by {n} line.", "The story grew by {n} lines.", missed.count);
  return h("div.welcome.card.listed", {}, h("p", {}, h("strong", {}, _("Welcome back."), " "), grown),
    h("div.row", {},
      button(_("Read what you missed"), () => attempt(() => readMissed(table).then(dismiss)), ".small.primary"),
      button(_("Skip"), dismiss, ".small")));
}

/** What the table last said about its own keeping, until the GM has seen it. @param {Table} table */
function noticeCard(table) {
  const seen = table.remembered("notice", 0);
  const notice = table.isGM && table.log.lines.filter(({ kind }) => kind === "notice").pop();
  if (!notice || seen.get() === notice.at) return null;
  const putAway = () => {
    seen.set(notice.at);
    redraw();
  };
  return h("div.notice.card.stack", { role: "alert" }, h("p", {}, notice.text), h("div.row", {}, button(_("Put away"), putAway, ".small")));
}

/** Something has been revealed or rolled, in front of a player, since this page opened. @param {Table} table */
function isUnderWay(table) {
  const { view, log } = table;
  const company = view.characters.some(({ seat }) => seat !== view.me.id && view.connected.includes(seat));
  const since = (company ? aloneUntil.get(table) : null) ?? log.lastId;
  aloneUntil.set(table, since);
  return log.lines.some(({ id, roll, handout }) => id > since && (handout || roll?.verdict));
}

/** @param {Table} table */
function gatheringCard(table) {
  const gathered = table.remembered("gathered", false);
  if (table.isGathering && isUnderWay(table)) gathered.set(true);
  if (!table.isGathering) return null;
  const putAway = () => {
    gathered.set(true);
    table.show(table.behindScreen ? "notes" : table.tab);
  };
  return h("div.gathering.card.stack", {}, h("h2", {}, _("Gather your players")), inviteCode(table), button(_("Everyone’s here"), putAway));
}

/** Until this player has rolled for something. Free rolls do not count. @param {Table} table @param {SheetView[]} mine */
function firstRollGuide(table, mine) {
  const guided = table.remembered("guided", false);
  if (mine.length === 0 || guided.get()) return null;
  if (table.log.lines.some((line) => line.roll?.verdict && !line.roll.casual && mine.some((character) => rolledBy(line, character)))) {
    guided.set(true);
    return null;
  }
  const words = table.game.firstRoll?.(mine[0]) ?? _("Say what you try, pick what you use for it, and press Roll. The dice say how it goes, and the GM says what happens.");
  return h("p.first-roll", {}, h("strong", {}, _("Your first roll.")), " ", words);
}

/** What a GM's laptop shows in place of an empty column. @param {Table} table */
function atEase(table) {
  const party = table.view.characters.filter(({ npc }) => !npc).slice(0, MOST_AT_EASE);
  return h("div.at-ease", {},
    h("div", {}, party.map(({ id }) => portrait(table, id))),
    h("h2", {}, _("Tell them what happens next")),
    h("p.aside", {}, _("Whatever needs your answer will wait here.")));
}

/** What this seat can do, the most pressing first. @param {Table} table */
export function drawPlay(table) {
  const { view } = table;
  const now = offersIn(table, "now");
  const directing = offersIn(table, "scene");
  const moves = offersIn(table, "play").filter((offer) => !goesOnSheet(table, offer));
  const chances = offersIn(table, "chance").filter((offer) => !lapses(table, offer));
  const tools = offersWhere(table, ({ group }) => !PLACED_ELSEWHERE.includes(group) && !(table.isGM && group === "tools"))
    .filter((offer) => !soloOffers(table).includes(offer));
  const mine = table.isGM ? [] : view.characters.filter(({ seat }) => seat === view.me.id);
  const waiting = inPlaces(table, "now", now, table.isGM ? waitingCard : offerCard);
  const spotlight = [table.game.spotlight?.(table)].flat();
  // Someone with no character yet has no part in the scene.
  const making = now.some(({ verb }) => table.game.making?.includes(verb));
  const watched = spotlight.filter((part) => making && part instanceof Element && part.matches(".scene"));
  const forms = moves.map((offer) => offerCard(table, offer));
  // In a scene, an ordinary roll is the least likely thing that a player wants.
  const inScene = mine.some(({ id }) => table.game.inScene?.(view).includes(id));
  const guide = firstRollGuide(table, mine);
  const shown = drawNewlyShown(table);
  const whispers = drawWhispers(table);
  const gathering = gatheringCard(table);
  const idle = table.isGM && !gathering && !spotlight.some(Boolean) && [now, directing, moves, chances, whispers].flat().length === 0;
  // Next week, the GM needs the QR code and the knocks before the recap.
  const recap = drawRecap(table);
  const busy = table.isGM && (waiting || gathering);
  callGently(table, now);
  followPlayer(table, mine, now[0], spotlight.some(Boolean));
  return [
    noticeCard(table),
    missedCard(table),
    !busy && recap,
    turnedDownCard(table),
    making && bringHint(table),
    spotlight.filter((part) => !watched.includes(part)),
    waiting && section(_("Your move"), waiting),
    watched,
    directing.length > 0 && h("div.directing.row", { role: "group", "aria-label": _("Run the scene") },
      directing.map((offer) => offerButtons(table, offer))),
    !inScene && forms,
    !inScene && forms.length > 0 && guide,
    inPlaces(table, "chance", chances, offerCard),
    drawSolo(table),
    // News comes below the moves, so that none of them shifts as it arrives.
    whispers,
    shown.sinceRoll,
    drawTray(table),
    shown.beforeRoll,
    inScene && forms,
    !making && bringHint(table),
    gathering,
    busy && recap,
    idle && atEase(table),
    table.game.stage?.(view),
    mine.length > 0 && h("div.mine", {}, section(_("Your sheet"), mine.map((character) => characterCard(table, character)))),
    tools.length > 0 && section(_("Odds and ends"), h("div.tools", {}, tools.map((offer) => offerButtons(table, offer, "")))),
  ];
}
