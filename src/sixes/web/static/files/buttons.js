// The ways in to this folder. The rest of it is fetched on the first tap.
import { attempt } from "../lib/announce.js";
import { button, h, section } from "../lib/dom.js";
import { hasDice, mentions } from "../table/line.js";
/** @import { Table } from "../table/table.js" */
/** @import { Character } from "../types.js" */

/** @param {Table} table */
const seated = (table) => table.view.me.role !== "screen";

/** @param {Table} table */
export const bringButton = (table) =>
  seated(table) && button("Bring a sheet", () => attempt(async () => (await import("./bring.js")).openBring(table)), ".small");

/** For a player who has yet to make a character, or to roll for one, however late they came. @param {Table} table */
export function bringHint(table) {
  const { characters, me, offers } = table.view;
  const rolled = table.remembered("rolled", false);
  const mine = characters.filter(({ seat }) => seat === me.id);
  if (!rolled.get() && table.log.lines.some((line) => hasDice(line) && mine.some(({ name }) => mentions(line, name)))) rolled.set(true);
  const early = !rolled.get() || offers.some(({ verb }) => verb === "join" || verb === "become");
  return early && !table.isGM && h("div.bring.listed", {}, h("p.aside", {}, "Have a character already?"), bringButton(table));
}

/** @param {Table} table @param {Character} character */
export function takeButton(table, character) {
  const open = async () => (await import("./take.js")).openTake(table, character);
  return seated(table) && h("div.take.row", {}, button("Copy or print", () => attempt(open), ".small"));
}

/** @param {Table} table */
export function keepsakes(table) {
  const saving = (/** @type {string} */ label, /** @type {string} */ path) =>
    button(label, () => attempt(async () => (await import("./transfer.js")).download(table, path)));
  return [
    section("Take the story home",
      h("p.aside", {}, "The chronicle tells the game so far, with your own secrets and nobody else’s."),
      h("div.row", {}, saving("As a web page", "/chronicle?style=html"), saving("As Markdown", "/chronicle?style=markdown"))),
    table.isGM && section("Move this table",
      h("p.aside", {}, "One file, to keep or to import on another server. Players will need new links there."),
      h("div.row", {}, saving("Export the table", "/export"))),
  ];
}
