import "../lib/shims.js";
import { DRAWN } from "../games/load.js";
import { button, h, panel, section, showPage, typed } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { Asker } from "./asker.js";
/** @import { GameOdds } from "../types.js" */

const answer = new Asker();
let question = "";

/** @param {string} text */
function ask(text) {
  question = text;
  history.replaceState(null, "", `?${new URLSearchParams({ q: text })}`);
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
        h("button.button.primary", {}, _("Show")))),
    h("div.row", { role: "group", "aria-label": _("Examples") }, examples.map(([label, text]) => button(label, () => ask(text), ".small"))),
    answer.draw()));
}

/** @param {GameOdds[]} games */
function showOdds(games) {
  const examples = [[_("Dice"), "3d6"], ...games.flatMap((game) => game.examples)];
  const query = new URLSearchParams(location.search);
  question = query.get("q") ?? games[DRAWN.indexOf(query.get("game") ?? "")]?.opening ?? "3d6";
  document.title = `${_("Odds")} · Sixes`;
  showPage(panel(h("main.odds"), () => [
    h("header.listed", {}, h("h1", {}, _("What are the odds?")), h("a.button.small", { href: "/" }, _("Your tables"))),
    drawQuestion(examples),
    games.map((game) => game.section?.()),
  ]));
  answer.ask(question);
}

Promise.all(DRAWN.map(async (engine) => (await import(`../games/${engine}/odds.js`)).default)).then(showOdds);
