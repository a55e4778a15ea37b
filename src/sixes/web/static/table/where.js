import { attempt } from "../lib/announce.js";
import { h, named } from "../lib/dom.js";
import { _, allOf, joined, pgettext, titleOf } from "../lib/words.js";
import { allShown, onShow, unread } from "./shown.js";
/** @import { Table } from "./table.js" */

/** The top bar's title: who I am, and where we are. It takes no more room with a handout than without. @param {Table} table */
export function drawWhere(table) {
  const { characters, me } = table.view;
  const title = titleOf(table.view);
  const mine = characters.filter(({ seat, npc }) => seat === me.id && !npc).map(({ name }) => name);
  const who = !table.isGM && allOf((mine.length > 0 ? mine : [me.name]).map(named));
  const news = unread(table);
  const handout = news[0] ?? onShow(table) ?? allShown(table)[0];
  if (!handout) return h("div.where", {}, who && h("small", {}, who), h("h1", { dir: "auto" }, title));
  const onclick = () => attempt(async () => (await import("./reader.js")).openReader(table, handout));
  const notice = news.length > 0 && h("mark", {}, handout.secret ? _("For you alone") : pgettext("a handout", "New"));
  return h("div.where", {}, h("h1.unseen", {}, title),
    h("button", { type: "button", "aria-haspopup": "dialog", onclick },
      h("small", {}, joined([notice, who, !notice && h("bdi", {}, title)], " · ")),
      h("strong", { dir: "auto" }, titleOf(handout))));
}
