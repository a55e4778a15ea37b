import "../lib/shims.js";
import { DRAWN } from "../games/load.js";
import { button, h, named, panel, section, showPage, typed } from "../lib/dom.js";
import { carried, languageSwitch } from "../lib/language.js";
import { site } from "../lib/site.js";
import { _, pgettext, rich } from "../lib/words.js";
import { Asker } from "./asker.js";
import { address, fromTable } from "./from-table.js";
/** @import { GameOdds } from "../types.js" */

const answer = new Asker();
let question = "";

/** @param {string} text */
function ask(text) {
  question = text;
  address.set("q", text);
  history.replaceState(null, "", `?${address}`);
  answer.ask(text);
}

/** @param {string[][]} examples each a label and its question */
function drawQuestion(examples) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    ask(question);
  };
  const oninput = (/** @type {Event} */ event) => (question = typed(event));
  return section(_("Any roll"), h("div.card.stack", {},
    h("form.field", { onsubmit },
      h("label.label", { for: "question" }, _("Dice, or a question")),
      h("div.send", {},
        h("input", { id: "question", value: question, oninput, maxlength: 2000, autocapitalize: "off", autocomplete: "off", spellcheck: "false" }),
        h("button.button.primary", {}, pgettext("work out the odds", "Show")))),
    h("div.row", { role: "group", "aria-label": _("Examples") }, examples.map(([label, text]) => button(label, () => ask(text), ".small"))),
    answer.draw()));
}

/** @param {GameOdds[]} all */
function showOdds(all) {
  const own = all[DRAWN.indexOf(address.get("game") ?? "")];
  const games = fromTable && own ? [own] : all;
  const examples = [[_("Dice"), "3d6"], ...games.flatMap((game) => game.examples), [_("The oracle"), "oracle likely"]];
  const opening = address.get("q") ?? own?.opening ?? "3d6";
  question = carried("question", () => question) || opening;
  document.title = `${_("Odds")} · Sixes`;
  showPage(panel(h("main.odds"), () => [
    h("header.listed", {}, h("h1", {}, _("What are the odds?")), h("a.button.small", { href: site.home }, _("Your tables"))),
    fromTable && own && h("p.from-table.aside", {}, rich("For {game}, with your table’s house rules.", { game: named(fromTable) })),
    drawQuestion(examples),
    games.map((game) => game.section?.()),
    languageSwitch(),
  ]));
  answer.ask(opening);
}

Promise.all(DRAWN.map(async (engine) => (await import(`../games/${engine}/odds.js`)).default)).then(showOdds);
