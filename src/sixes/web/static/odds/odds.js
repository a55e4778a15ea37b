import { call } from "../lib/api.js";
import { button, h, panel, redraw, section, showPage, typed } from "../lib/dom.js";
import { drawReport } from "./chart.js";
/** @import { Report } from "./chart.js" */

const EXAMPLES = [
  ["Dice", "3d6"],
  ["A roll", "skill 3 +1 vs hard"],
  ["A weakness", "weakness 2 vs easy"],
  ["Damage", "damage 2d6 vs hard"],
  ["Advancing", "advance 3 with 1 xp vs hard"],
  ["A check", "check 2"],
  ["A duel", "duel Doc intense 5 nimble 3, Bart intense 2 nimble 4"],
  ["Poker", "poker 3 vs 2 holding 5"],
  ["Ammunition", "ammo"],
];

/** One question at a time: whatever is asked meanwhile waits, and only the latest is sent. */
class Asker {
  /** @type {Report | null} */
  report = null;
  error = "";
  busy = false;
  #wanted = "";

  /** @param {string} question */
  async ask(question) {
    this.#wanted = question;
    if (this.busy) return;
    this.busy = true;
    redraw();
    try {
      this.report = await call("GET", `/api/odds?${new URLSearchParams({ q: question })}`);
      this.error = "";
    } catch (error) {
      this.error = /** @type {Error} */ (error).message;
    }
    this.busy = false;
    redraw();
    if (this.#wanted !== question) await this.ask(this.#wanted);
  }

  draw() {
    return [
      h("div.stack.answer", { "aria-busy": this.busy }, this.error ? h("p.error", { role: "alert" }, this.error) : this.report && drawReport(this.report)),
      h("p.unseen", { role: "status" }, !this.busy && !this.error && this.report && `Showing: ${this.report.title}`),
    ];
  }
}

const query = new URLSearchParams(location.search);
const answer = new Asker();
const grid = new Asker();
const rules = { difficulty: "", modifier: "+0", ties: "fail" };
let question = query.get("q") ?? (query.get("game") === "minimald6" ? "check 2" : "3d6");

const askGrid = () => grid.ask(`grid ${rules.difficulty} ${rules.modifier} ties ${rules.ties}`);

/** @param {string} text */
function ask(text) {
  question = text;
  history.replaceState(null, "", `?${new URLSearchParams({ q: text })}`);
  answer.ask(text);
}

/** @param {keyof typeof rules} name @param {string} label @param {string[][]} options each a value and its words */
function rule(name, label, options) {
  const onchange = (/** @type {Event} */ event) => {
    rules[name] = typed(event);
    askGrid();
  };
  return h("label.field", {}, h("span.label", {}, label),
    h("select", { onchange }, options.map(([value, words]) => h("option", { value, selected: value === rules[name] }, words))));
}

function drawQuestion() {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    ask(question);
  };
  const oninput = (/** @type {Event} */ event) => (question = typed(event));
  return section("Any roll", h("div.card.stack", {},
    h("form.field", { onsubmit },
      h("label.label", { for: "question" }, "Dice, or a question"),
      h("div.send", {},
        h("input", { id: "question", value: question, oninput, maxlength: 2000, autocapitalize: "off", autocomplete: "off", spellcheck: "false" }),
        h("button.button.primary", {}, "Show"))),
    h("div.row", { role: "group", "aria-label": "Examples" }, EXAMPLES.map(([label, text]) => button(label, () => ask(text), ".small"))),
    answer.draw()));
}

function drawGrid() {
  const modifiers = Array.from({ length: 13 }, (_, at) => `${at < 6 ? "" : "+"}${at - 6}`);
  return section("Roll for Shoes: level against difficulty", h("div.card.stack", {},
    h("div.rules", {},
      rule("difficulty", "Difficulties", [["", "Dice"], ["static", "Static"]]),
      rule("modifier", "Statuses", modifiers.map((value) => [value, value === "+0" ? "None" : value])),
      rule("ties", "Ties", [["fail", "Fail"], ["twist", "Twist"], ["succeed", "Succeed"]])),
    grid.draw()));
}

showPage(panel(h("main.odds"), () => [
  h("header.listed", {}, h("h1", {}, "What are the odds?"), h("a.button.small", { href: "/" }, "Your tables")),
  drawQuestion(),
  drawGrid(),
]));
answer.ask(question);
askGrid();
