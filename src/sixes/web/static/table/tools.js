import { openMenu } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { offerButtons, offersIn } from "./offers.js";
/** @import { Table } from "./table.js" */
/** @import { OfferView } from "../view.js" */

const IN_SIGHT = 3;
/** The menu's headings, and the verbs under each. Any other tool goes under the first. @type {[string, string[]][]} */
const SHELVES = [
  [_("In the story"), []],
  [_("Characters"), ["npc", "quick", "gang", "join", "unretire"]],
  [_("Gear"), ["award", "unstash", "spend"]],
  [_("Dice and tables"), ["roll", "strike", "table", "scrap"]],
  [_("With no GM"), ["oracle", "prompt", "journal"]],
  [_("The evening"), ["nudge", "adjourn", "title"]],
];

/** @param {Table} table @param {OfferView} offer */
function shelfOf({ game }, { verb }) {
  const like = game.casting?.includes(verb) ? "npc" : verb;
  return Math.max(0, SHELVES.findIndex(([, verbs]) => verbs.includes(like)));
}

/** @param {Table} table */
function usual(table) {
  const all = offersIn(table, "tools");
  return (table.game.tools?.flatMap((verb) => all.find((offer) => offer.verb === verb) ?? []) ?? all).slice(0, IN_SIGHT);
}

/** @param {Table} table */
function openTools(table) {
  openMenu(_("More tools"), () => {
    const inSight = usual(table);
    const rare = offersIn(table, "tools").filter((offer) => !inSight.includes(offer));
    return SHELVES.map(([heading], at) => {
      const tools = rare.filter((offer) => shelfOf(table, offer) === at);
      return tools.length > 0 && h("section.menu", { key: at }, h("h3.label", {}, heading), tools.map((offer) => offerButtons(table, offer, ".small")));
    });
  });
}

/** The GM's usual tools, and a menu of the rest. @param {Table} table */
export function drawTools(table) {
  const more = { type: "button", key: "menu", "aria-haspopup": "dialog", "aria-label": _("More tools"), onclick: () => openTools(table) };
  return [usual(table).map((offer) => offerButtons(table, offer)), h("button.button.small.more", more, "…")];
}
