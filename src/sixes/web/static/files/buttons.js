// The ways in to this folder. The rest of it is fetched on the first tap.
import { attempt } from "../lib/announce.js";
import { button, h, named, redraw, section } from "../lib/dom.js";
import { _, allOf, rich } from "../lib/words.js";
import { rolledBy } from "../table/line.js";
/** @import { Table } from "../table/table.js" */
/** @import { SheetView } from "../view.js" */

/** @param {Table} table */
const seated = (table) => table.view.me.role !== "screen";

/** @param {Table} table */
export const bringButton = (table) =>
  seated(table) && button(_("Bring a sheet"), () => attempt(async () => (await import("./bring.js")).openBring(table)), ".small");

/** A player's sheet that the GM has turned down, until they send another or let it go. @param {Table} table */
export function turnedDownCard(table) {
  const dropped = table.remembered("dropped", /** @type {string[]} */ ([]));
  const sheets = table.isGM ? [] : table.view.brought.filter(({ id }) => !dropped.get().includes(id));
  const drop = () => {
    dropped.set(table.view.brought.map(({ id }) => id));
    redraw();
  };
  return sheets.length > 0 && h("div.turned-down.card.stack", {},
    h("p", {}, rich("The GM turned down your sheet for {names}.", { names: allOf(sheets.map(({ name }) => named(name))) })),
    h("div.row", {},
      button(_("Mend it"), () => attempt(async () => (await import("./bring.js")).mend(table, sheets)), ".small.primary"),
      button(_("Let it go"), drop, ".small")));
}

/** For a player who has yet to make a character, or to roll for one, however late they came. @param {Table} table */
export function bringHint(table) {
  const { characters, me, offers } = table.view;
  const rolled = table.remembered("rolled", false);
  const mine = characters.filter(({ seat }) => seat === me.id);
  if (!rolled.get() && mine.some((own) => table.game.startsWithRoll || table.log.lines.some((line) => rolledBy(line, own)))) rolled.set(true);
  const early = !rolled.get() || offers.some(({ verb }) => table.game.making?.includes(verb));
  return early && !table.isGM && h("div.bring.listed", {}, h("p.aside", {}, _("Have a character already?")), bringButton(table));
}

/** @param {Table} table @param {SheetView} character */
export function takeButton(table, character) {
  const open = async () => (await import("./take.js")).openTake(table, character);
  return seated(table) && h("div.take.row", {}, button(_("Copy or print"), () => attempt(open), ".small"));
}

/** @param {Table} table */
export function keepsakes(table) {
  const saving = (/** @type {string} */ label, /** @type {string} */ path, seat = table) =>
    button(label, () => attempt(async () => (await import("./transfer.js")).download(seat, path)));
  return [
    section(_("Take the story home"),
      h("p.aside", {}, table.covers ? _("The chronicle tells the game so far, with no secrets.") : _("The chronicle tells the game so far, with your own secrets and nobody else’s.")),
      h("div.row", {}, saving(_("As a web page"), "/chronicle?style=html"), saving(_("As Markdown"), "/chronicle?style=markdown"))),
    table.isGM && section(_("Run it again"),
      h("p.aside", {}, _("Your scenes, handouts, NPCs and private notes as one file, which starts any number of tables. It holds your secrets.")),
      h("div.row", {}, saving(_("Save as an adventure"), "/adventure"))),
    table.gm && section(_("Move this table"),
      h("p.aside", {}, _("One file, to keep or to import into Sixes somewhere else. Players will need new links there.")),
      h("div.row", {}, saving(_("Export the table"), "/export", table.gm))),
  ];
}
