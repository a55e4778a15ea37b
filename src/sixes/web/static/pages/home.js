import { cover } from "../games/load.js";
import { screenPath, tablePath } from "../lib/addresses.js";
import { attempt } from "../lib/announce.js";
import { call } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { drawDice } from "../lib/dice.js";
import { button, h, named, panel, redraw, section, showPage, typed } from "../lib/dom.js";
import { forgetSeats, hostKey, keepSeat, keptSeats } from "../lib/storage.js";
import { day } from "../lib/time.js";
import { _, rich } from "../lib/words.js";
/** @import { About, GameCard, KeptSeat } from "../types.js" */
/** @typedef {{id: string, title: string, game: string, at: number}} Hosted */

/** @type {Hosted[]} */
let hosted = [];
let title = "";
let opening = false;
const fromFiles = () => import("../files/new-table.js");

/** @param {string} table @param {string} token */
function sitDown(table, token) {
  keepSeat({ table, token });
  location.assign(tablePath(table));
}

async function listHosted() {
  try {
    hosted = (await call("GET", "/api/tables", { token: hostKey.get() })).tables;
  } catch (error) {
    if (Reflect.get(Object(error), "code") === "unauthorized") hostKey.set(null);
    throw error;
  } finally {
    redraw();
  }
}

/** @param {GameCard} game */
async function openTable(game) {
  if (opening) return;
  opening = true;
  try {
    const body = { game: game.id, title: title.trim() || undefined };
    const { id, token } = await call("POST", "/api/tables", { token: hostKey.get(), body });
    sitDown(id, token);
  } catch (error) {
    opening = false;
    throw error;
  }
}

/** @param {Hosted} table */
async function recover(table) {
  const question = _("Take the GM’s seat at “{title}”? The old GM link will stop working.", { title: table.title });
  if (!(await confirmed(question, _("Take the seat")))) return;
  const { token } = await call("POST", `/api/tables/${table.id}/recover`, { token: hostKey.get() });
  sitDown(table.id, token);
}

/** @param {Hosted} table */
async function remove(table) {
  const question = _("Delete “{title}”, with its characters and story, for good?", { title: table.title });
  if (!(await confirmed(question, _("Delete for good")))) return;
  await call("DELETE", `/api/tables/${table.id}`, { token: hostKey.get() });
  forgetSeats((seat) => seat.table === table.id);
  await listHosted();
}

/** @param {GameCard} game */
function gameCard(game) {
  return h("li.game.card", { key: game.id }, cover(game.engine),
    h("div.stack", {}, h("h3", {}, game.name), h("p", {}, game.about),
      button(_("Play {game}", { game: game.name }), () => attempt(() => openTable(game)), ".primary.big")));
}

/** @param {KeptSeat} seat */
function seatRow(seat) {
  const role = { gm: _("as the GM"), screen: _("on the big screen"), player: rich("as {name}", { name: named(seat.me?.name ?? "") }) };
  const way = seat.me?.role === "screen" ? { href: screenPath(seat.table) } : { href: tablePath(seat.table), onclick: () => void keepSeat(seat) };
  return h("li.listed.card", { key: seat.token },
    h("div", {}, h("h3", {}, seat.title ?? _("A table")), h("p.aside", {}, seat.me && [role[seat.me.role], " · "], day(seat.at))),
    h("a.button", way, _("Sit down")));
}

/** @param {Hosted} table @param {About} about */
function hostedRow(table, about) {
  const game = about.games.find(({ id }) => id === table.game)?.name ?? table.game;
  return h("li.listed.card", { key: table.id },
    h("div", {}, h("h3", {}, table.title), h("p.aside", {}, `${game} · ${day(table.at)}`)),
    h("div.row", {},
      button(_("Recover GM link"), () => attempt(() => recover(table)), ".small"),
      button(_("Delete"), () => attempt(() => remove(table)), ".small")));
}

/** @param {About} about */
function newTable(about) {
  if (!about.open && !hostKey.get()) {
    return section(_("Join a game"), h("p", {}, _("Scan your GM’s QR code. To start a table yourself, open the host link that Sixes printed when it started.")));
  }
  const oninput = (/** @type {Event} */ event) => (title = typed(event));
  return section(_("Start a table"),
    h("label.field", {}, h("span.label", {}, _("Name the adventure, if you like")),
      h("input", { value: title, oninput, placeholder: _("The Great Cheese Heist"), dir: "auto" })),
    h("ul.stack", {}, about.games.map(gameCard)),
    h("div.row", {},
      button(_("Use your own setting"), () => attempt(async () => (await fromFiles()).openSetting(title.trim(), sitDown))),
      button(_("Import a table"), () => attempt(async () => (await fromFiles()).openImport(sitDown)))));
}

/** @param {About} about */
export function showHome(about) {
  const credits = new Set(about.games.flatMap((game) => game.credits));
  showPage(panel(h("main.home"), () => [
    h("header.masthead", {}, drawDice({ faces: [6, 6, 6], sides: 6, dim: [] }), h("h1", {}, "Sixes"),
      h("p", {}, _("Tiny role-playing games, at one table, on everyone’s phone."))),
    keptSeats().length > 0 && section(_("Your tables"), h("ul.stack", {}, keptSeats().map(seatRow))),
    newTable(about),
    hosted.length > 0 && section(_("All tables on this server"), h("ul.stack", {}, hosted.map((table) => hostedRow(table, about)))),
    section(_("What are the odds?"), h("div.row", {}, h("a.button", { href: "/odds" }, _("Look up the odds of any roll")))),
    h("footer.aside", {}, [...credits, `Sixes ${about.version}`].map((credit) => h("p", {}, credit))),
  ]));
  if (hostKey.get()) attempt(listHosted);
  // The back button may bring this page back just as it was left.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
