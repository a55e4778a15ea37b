// Everyone at the table, along one edge of the big screen.
import { h, named } from "../lib/dom.js";
import { portrait } from "../lib/portrait.js";
import { _, ngettext } from "../lib/words.js";
import { unsettledRolls } from "./roll-card.js";
/** @import { Table } from "./table.js" */

/** How many fit at each size. Only the roomiest has space for more than a face, a name and a word or two. */
const ROOMY = 7;
const CLOSE = 14;
const MOST = 40;

/** Ids: those in the latest roll while it is news, in a waiting roll, or in a scene. @param {Table} table */
function inTheAction(table) {
  const { game, log, view } = table;
  const line = log.latestRoll;
  const roll = line && !line.undone && !log.isOld(line) ? line.roll : null;
  const sides = [...(roll?.sides ?? []), ...unsettledRolls(table).flatMap((waiting) => waiting.sides)];
  return new Set([...sides.map(({ who }) => who), roll?.target, ...(game.inScene?.(view) ?? [])]);
}

/** @param {Table} table @param {boolean} cramped whether a scene needs the room */
export function drawCast(table, cramped) {
  const { view, game } = table;
  const acting = inTheAction(table);
  const ranked = [...view.characters].sort((a, b) => Number(acting.has(b.id)) - Number(acting.has(a.id)) || Number(a.npc) - Number(b.npc));
  const shown = ranked.length > MOST ? ranked.slice(0, MOST - 1) : ranked;
  const rest = ranked.length - shown.length;
  const size = shown.length > CLOSE ? "crowd" : shown.length > ROOMY ? "close" : "roomy";
  return h("div.cast", { "data-size": size, "data-cramped": cramped },
    shown.map((character) => {
      const away = !character.npc && !view.connected.includes(character.seat);
      return h("article.player", { key: character.id, "aria-label": character.name, "data-acting": acting.has(character.id), "data-npc": character.npc },
        portrait(table, character.id),
        away && h("small.away", {}, _("away")),
        h("h3", { dir: "auto" }, named(character.name)),
        h("div.glance", {}, game.glance(character)));
    }),
    rest > 0 && h("p.player", {}, ngettext("and {n} more", "and {n} more", rest)));
}
