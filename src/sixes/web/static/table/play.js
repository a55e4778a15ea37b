import { bringHint } from "../files/buttons.js";
import { attempt } from "../lib/announce.js";
import { button, h, redraw, section } from "../lib/dom.js";
import { _, ngettext } from "../lib/words.js";
import { callGently } from "./calling.js";
import { hasDice, rolledBy } from "./line.js";
import { inviteCode } from "./links.js";
import { offerButtons, offerCard, offerForm, offersIn, offersWhere } from "./offers.js";
import { characterCard, goesOnSheet } from "./party.js";
import { inPlaces } from "./places.js";
import { jottings } from "./sheet.js";
import { followPlayer } from "./sight.js";
import { readMissed } from "./story.js";
import { drawTray } from "./tray.js";
import { waitingCard } from "./waiting.js";
/** @import { Table } from "./table.js" */

const PLACED_ELSEWHERE = ["now", "chance", "play", "scene", "notes", "rules"];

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

/** @param {Table} table */
function gatheringCard(table) {
  const gathered = table.remembered("gathered", false);
  if (!table.isGM || gathered.get()) return null;
  const putAway = () => {
    gathered.set(true);
    redraw();
  };
  return h("div.gathering.card.stack", {}, h("h2", {}, _("Gather your players")), inviteCode(table), button(_("Everyone’s here"), putAway));
}

/** @param {Table} table */
function notesCard(table) {
  const [write, ...others] = offersIn(table, "notes");
  return write && h("div.notes.card.stack", {},
    jottings(_("Only you see these"), table.view.notes ?? []),
    offerForm(table, write),
    others.length > 0 && h("div.row", {}, others.map((offer) => offerButtons(table, offer))));
}

/** @param {Table} table */
function chanceCards(table) {
  const roll = table.log.lines.findLast(hasDice);
  const inRoll = table.view.characters.filter((character) => roll && rolledBy(roll, character));
  const chances = offersIn(table, "chance");
  const earlier = chances.filter(({ verb, about }) => table.game.passing?.includes(verb) && !inRoll.some(({ id }) => id === about));
  return [
    inPlaces(table, "chance", chances.filter((offer) => !earlier.includes(offer)), offerCard),
    earlier.length > 0 && h("details.earlier.tucked", {},
      h("summary", {}, _("From earlier rolls ({count})", { count: earlier.length })),
      h("div.stack", {}, earlier.map((offer) => offerCard(table, offer)))),
  ];
}

/** What this seat can do, the most pressing first. @param {Table} table */
export function drawPlay(table) {
  const { view } = table;
  const now = offersIn(table, "now");
  const directing = offersIn(table, "scene");
  const moves = offersIn(table, "play").filter((offer) => !goesOnSheet(table, offer));
  const tools = offersWhere(table, (offer) => !PLACED_ELSEWHERE.includes(offer.group) && !goesOnSheet(table, offer));
  const mine = table.isGM ? [] : view.characters.filter(({ seat }) => seat === view.me.id);
  const waiting = inPlaces(table, "now", now, table.isGM ? waitingCard : offerCard);
  const spotlight = [table.game.spotlight?.(table)].flat();
  // Someone with no character yet has no part in the scene.
  const making = now.some(({ verb }) => table.game.making?.includes(verb));
  const watched = spotlight.filter((part) => making && part instanceof Element && part.matches(".scene"));
  callGently(table, now);
  followPlayer(table, mine, now[0], spotlight.some(Boolean));
  return [
    missedCard(table),
    making && bringHint(table),
    spotlight.filter((part) => !watched.includes(part)),
    waiting && section(_("Your move"), waiting),
    watched,
    directing.length > 0 && h("div.directing.row", { role: "group", "aria-label": _("Run the scene") },
      directing.map((offer) => offerButtons(table, offer))),
    moves.map((offer) => offerCard(table, offer)),
    chanceCards(table),
    drawTray(table),
    !making && bringHint(table),
    gatheringCard(table),
    table.game.stage?.(view),
    mine.length > 0 && h("div.mine", {}, section(_("Your sheet"), mine.map((character) => characterCard(table, character)))),
    tools.length > 0 && section(table.isGM ? _("Behind the screen") : _("Odds and ends"),
      h("div.tools", {}, tools.map((offer) => offerButtons(table, offer, "")))),
    notesCard(table),
  ];
}
