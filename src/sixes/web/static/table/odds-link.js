import { h } from "../lib/dom.js";
import { site } from "../lib/site.js";
import { _, labelOf } from "../lib/words.js";
/** @import { OfPack } from "../games/load.js" */
/** @import { Table } from "./table.js" */

/** The odds page has no seat, so its address carries the pack and the house rules. @param {Table} table */
export function oddsLink({ view, game }) {
  const query = new URLSearchParams({ game: view.engine, pack: labelOf(view.setting, "name", view.setting.name), .../** @type {OfPack} */ (game).odds });
  for (const [name, value] of Object.entries(view.options)) query.set(`rule.${name}`, value);
  return h("a.button", { href: `${site.odds}?${query}`, target: "_blank" }, _("Look up the odds"));
}
