// A new skill's moment: its name in large letters, on a branch that grows from the skill that it came from.
import { h, named } from "../../lib/dom.js";
import { portrait } from "../../lib/portrait.js";
import { _, rich } from "../../lib/words.js";
import { concernsMe, isMine } from "../../table/sides.js";
import { leaf } from "./sheet.js";
/** @import { Table } from "../../table/table.js" */
/** @import { GameView } from "./view.js" */

const SPARKS = 10;
const LONG_NAME = 24;

/**
 * On its owner's device it comes as their form for it goes, and stays until their next move, so it never shifts the page by itself.
 * @param {Table} table @param {GameView} view
 */
function celebrated(table, view) {
  const { lines, gains, justGained } = table.log;
  const onStage = view.me.role === "screen";
  const line = lines.filter(({ id, gain }) => gains.has(id) && (onStage ? id === justGained : isMine(table, gain?.who))).pop();
  if (!line || line.undone) return null;
  const since = lines.filter(({ id }) => id > line.id);
  const rolled = since.some(({ roll }) => roll && (onStage || concernsMe(table, roll)));
  const declared = since.some(({ kind }) => kind === "shoes.declared") && view.rolls.some(({ character }) => isMine(table, character));
  if (rolled || declared || view.offers.some(({ group }) => group === "now")) gains.delete(line.id);
  return gains.has(line.id) ? line : null;
}

/** @param {Table} table @param {GameView} view */
export function drawNewSkill(table, view) {
  const line = celebrated(table, view);
  const hero = view.characters.find(({ id }) => id === line?.gain?.who);
  const skill = hero?.skills.find(({ name, level }) => `${name} ${level}` === line?.gain?.what);
  if (!line || !hero || !skill) return null;
  const parent = hero.skills.find(({ name }) => name === skill.parent);
  const sprout = h("ul.tree", {}, h("li.sprout", { "data-long": skill.name.length > LONG_NAME }, leaf(hero, skill, null)));
  const words = { name: named(hero.name) };
  return h("section.new-skill.card", { key: line.id, "data-spotlight": `gain:${line.id}` },
    h("div.sparks", {}, Array.from({ length: SPARKS }, () => h("i"))),
    h("h2", {}, portrait(table, hero.id), h("span", {}, isMine(table, hero.id) ? _("New skill!") : rich("{name} has a new skill!", words))),
    parent ? h("ul.tree", {}, h("li", {}, leaf(hero, { ...parent, origin: "" }, null), sprout)) : sprout);
}
