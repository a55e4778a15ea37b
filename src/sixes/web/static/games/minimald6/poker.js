import { h, named } from "../../lib/dom.js";
import { _, joined, pgettext, rich } from "../../lib/words.js";
import { dice, listed, place, places, short, stamp } from "./parts.js";
/** @import { Gambler, GameView, PokerView, Showdown } from "./view.js" */

const STATES = {
  waiting: () => h("span.pending", {}, _("To roll…")),
  dealt: () => h("span.pending", {}, _("Thinking…")),
  stayed: () => stamp(pgettext("a poker player", "Stays"), "good"),
  passed: () => stamp(pgettext("a poker player", "Passes")),
  caught: () => stamp(pgettext("a poker player", "Caught"), "bad"),
  broke: () => stamp(pgettext("a poker player", "Broke"), "bad"),
  left: () => stamp(_("Has left")),
  out: () => stamp(pgettext("no longer in the scene", "Out")),
};

/** @param {Gambler} gambler */
const holding = ({ state }) => state === "dealt" || state === "stayed";

/** A cup hides how many dice are under it, too. */
const cup = () => h("svg.cup", { viewBox: "0 0 24 24", role: "img", "aria-label": _("a hidden hand") },
  h("path", { d: "M7 2h10l3 17H4zM2 19h20v3H2zM6 8h12" }));

/** @param {GameView} view @param {PokerView} scene @param {Gambler} gambler */
function drawGambler(view, { over }, gambler) {
  const { money, state } = gambler;
  const out = state === "broke" || state === "left" || state === "out";
  return place(view, gambler, { awaited: !over && (state === "waiting" || state === "dealt"), out },
    h("div.stake", {},
      h("span.money", { key: money, role: "img", "aria-label": _("money: {money}", { money }) }, dice([money])),
      !over && holding(gambler) && cup()),
    h("small", { "aria-hidden": true }, _("Money {money}", { money })),
    (!over || out) && STATES[state]());
}

/** @param {GameView} view @param {Gambler} gambler */
function drawHand(view, { id, name, hand, cheated }) {
  const faces = hand ?? [];
  const best = faces.indexOf(Math.max(...faces));
  return h("div.hand", { key: id },
    h("p", {}, h("strong", {}, view.me.role === "gm" ? rich("{name}’s hand", { name: named(short(name)) }) : _("Your hand")),
      h("small", {}, cheated ? _("Nobody saw you cheat.") : _("Only you see it."))),
    dice(faces, [...faces.keys()].filter((at) => at !== best)));
}

/** @param {Showdown} showdown */
function drawShowdown({ turn, rounds, winner }) {
  const shown = rounds.filter((round) => Object.keys(round).length > 0);
  const unseen = winner ? rich("{name} wins unseen.", { name: named(short(winner)) }) : _("Nobody stayed.");
  const seen = winner ? rich("{name} takes the pot.", { name: named(short(winner)) }) : _("Tied again. Nobody wins.");
  return h("div.showdown", { key: turn },
    h("h3", {}, _("Showdown, turn {number}", { number: turn })),
    shown.map((round, at) => h("div.shown", {},
      at > 0 && h("p.reroll", {}, _("A tie, so they roll again")),
      Object.entries(round).map(([name, face]) =>
        h("p", { "data-best": face === Math.max(...Object.values(round)) }, dice([face]), named(short(name, 10)))))),
    h("p.pot", {}, shown.length > 0 ? seen : unseen));
}

/** @param {PokerView} scene */
function ahead({ players }) {
  const most = Math.max(...players.map(({ money }) => money));
  const richest = players.filter(({ money }) => money === most);
  return richest.length === 1 && rich("{name} has the most money.", { name: listed(richest) });
}

/** @param {GameView} view @param {PokerView} scene */
export function poker(view, scene) {
  const hands = scene.over ? [] : scene.players.filter((gambler) => gambler.hand && holding(gambler));
  return {
    title: _("Poker"),
    // Translators: one hand of poker.
    progress: h("p.progress", {}, _("Turn {number}", { number: scene.turn })),
    body: h("div.felt", {},
      places(scene.players.map((gambler) => drawGambler(view, scene, gambler))),
      hands.map((gambler) => drawHand(view, gambler)),
      hands.length === 0 && scene.showdown && drawShowdown(scene.showdown)),
    ending: scene.winner
      ? rich("{name} is the last one at the table.", { name: named(short(scene.winner)) })
      : joined([_("The game breaks up."), ahead(scene)]),
  };
}
