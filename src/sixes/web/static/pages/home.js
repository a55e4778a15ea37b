import { DRAWN, cover } from "../games/load.js";
import { attempt } from "../lib/announce.js";
import { call } from "../lib/api.js";
import { drawDice } from "../lib/dice.js";
import { button, h, loadStyle, panel, redraw, section, showPage, tickChip, typed } from "../lib/dom.js";
import { carried, languageSwitch } from "../lib/language.js";
import { asset, can, site } from "../lib/site.js";
import { hostKey } from "../lib/storage.js";
import { _ } from "../lib/words.js";
import { drawCodeBox } from "./code.js";
import { refresh } from "./home/catalogue.js";
import { drawTables, sitDown } from "./home/tables.js";
import { drawProgram } from "./program.js";
import { drawReach } from "./reach.js";
/** @import { About, Child, GameCard } from "../types.js" */
/** @typedef {{adventures: GameCard[], settings: GameCard[]}} Shelf */

/** @type {string} */
let title = carried("title", () => title);
let opening = false;
/** Who a new table is for. @type {"phones" | "round" | "alone" | undefined} */
let company;
const fromFiles = () => import("../files/new-table.js");

/** @param {string} id @param {string} token the GM's */
async function begin(id, token) {
  // Should either fail, the table is there all the same, and its Table tab can still add players to this device.
  if (company === "round") await call("POST", `/api/tables/${id}/sharers`, { token, body: { seat: "gm" } }).catch(() => {});
  if (company === "alone") await call("PUT", `/api/tables/${id}/alone`, { token, body: { alone: true } }).catch(() => {});
  sitDown(id, token);
}

function drawDevices() {
  company ??= can("invite") ? "phones" : "round";
  const way = (/** @type {typeof company} */ who, /** @type {string} */ label) => {
    const onclick = () => {
      company = who;
      redraw();
    };
    return tickChip(label, company === who, onclick, "devices");
  };
  return h("fieldset.field", {}, h("legend.label", {}, _("How will you play?")),
    h("div.chips", {}, can("invite") && way("phones", _("Each on a phone")),
      way("round", can("invite") ? _("Just this device") : _("Passing it round")), way("alone", _("Alone"))));
}

/** @param {GameCard} game @param {string} called */
async function openTable(game, called) {
  if (opening) return;
  opening = true;
  try {
    const body = { game: game.id, title: called.trim() || undefined };
    const { id, token } = await call("POST", "/api/tables", { token: hostKey.get(), body });
    await begin(id, token);
  } catch (error) {
    opening = false;
    throw error;
  }
}

/** @param {GameCard} adventure @param {About} about */
function adventureCard(adventure, about) {
  const { id, name, engine } = adventure;
  const run = { type: "button", "aria-label": _("Run this adventure: {name}", { name }), onclick: () => attempt(() => openTable(adventure, "")) };
  return h("li.adventure.card", { key: id }, h("img", { src: site.image(`/api/shelf/${id}/cover`), alt: "" }),
    h("div", {}, h("h3", {}, name), h("p.aside", {}, about.games.find((game) => game.engine === engine)?.name)),
    h("p", {}, adventure.about),
    h("button.button.primary.big", run, _("Run this adventure")));
}

/** @param {GameCard} game @param {Child} art */
function gameCard(game, art) {
  return h("li.game.card", { key: game.id }, art,
    h("div.stack", {}, h("h3", {}, game.name), h("p", {}, game.about),
      // Translators: a button. {game} is a game's name.
      button(_("Play {game}", { game: game.name }), () => attempt(() => openTable(game, title)))));
}

/** @param {GameCard} setting */
const settingCard = (setting) =>
  gameCard(setting, DRAWN.includes(setting.engine) && h("img.cover", { src: asset(`/static/pages/${setting.id}.svg`), alt: "" }));

/** @param {About} about @param {Shelf} shelf */
function newTable(about, shelf) {
  if (!about.open && !hostKey.get()) {
    return section(_("Host a game"), h("p", {}, _("To start a table yourself, open the host link that Sixes printed when it started.")));
  }
  const oninput = (/** @type {Event} */ event) => (title = typed(event));
  const openPack = () => attempt(async () => (await fromFiles()).openSetting(title.trim(), begin));
  const alone = company === "alone";
  const adventures = section(alone ? _("Adventures for a GM and players") : _("New to this? Start here"),
    h("p", {}, _("Each adventure is one evening’s play, with scenes to read out, characters for your players, and tips for a first-time GM.")),
    h("ul.adventures", {}, shelf.adventures.map((adventure) => adventureCard(adventure, about))),
    h("div.row", {}, button(_("Open your own adventure"), openPack)));
  const blank = section(alone ? _("Pick a game") : _("Or start a blank table"),
    alone && h("p", {}, _("You need no GM. Ask the oracle, see what happens next, and keep a journal.")),
    h("label.field", {}, h("span.label", {}, _("Name the adventure, if you like")),
      h("input", { value: title, oninput, placeholder: _("The Great Cheese Heist"), dir: "auto" })),
    h("ul.stack", {}, about.games.map((game) => gameCard(game, cover(game.engine))), shelf.settings.map(settingCard)),
    h("div.row", {},
      button(_("Use your own setting"), openPack),
      button(_("Import a table"), () => attempt(async () => (await fromFiles()).openImport(sitDown)))));
  return [drawDevices(), alone ? [blank, adventures] : [adventures, blank]];
}

/** @param {About} about */
export async function showHome(about) {
  // The list comes first, so that nothing moves once the page is shown.
  /** @type {[Shelf, ...unknown[]]} */
  const [shelf] = await Promise.all([call("GET", "/api/shelf"), attempt(refresh), loadStyle("/static/pages/home/home.css")]);
  const credits = new Set([...about.games, ...shelf.settings].flatMap((game) => game.credits));
  showPage(panel(h("main.home"), () => [
    languageSwitch(),
    h("header.masthead", {}, drawDice({ faces: [6, 6, 6], sides: 6, dim: [] }), h("h1", {}, "Sixes"),
      h("p", {}, can("invite") ? _("Tiny role-playing games, at one table, on everyone’s phone.") : _("Tiny role-playing games, in your pocket."))),
    can("invite") && !hostKey.get() && drawCodeBox(),
    site.drawKeeping?.(),
    drawTables(),
    newTable(about, shelf),
    hostKey.get() && can("invite") && drawReach(),
    hostKey.get() && can("back-up") && drawProgram(),
    section(_("What are the odds?"), h("div.row", {}, h("a.button", { href: site.odds }, _("Look up the odds of any roll")))),
    h("footer.aside", {}, [...credits, `Sixes ${about.version}`].map((credit) => h("p", {}, credit))),
  ]));
  // The back button may bring this page back just as it was left.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
