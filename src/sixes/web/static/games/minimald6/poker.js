import { h, named } from "../../lib/dom.js";
import { dice, listed, place, short, stamp } from "./parts.js";
/** @import { D6View, Gambler, Poker, Showdown } from "./types.js" */

const STATES = {
  waiting: () => h("span.pending", {}, "To roll…"),
  dealt: () => h("span.pending", {}, "Thinking…"),
  stayed: () => stamp("Stays", "good"),
  passed: () => stamp("Passes"),
  caught: () => stamp("Caught", "bad"),
  broke: () => stamp("Broke", "bad"),
  left: () => stamp("Has left"),
  out: () => stamp("Out"),
};

/** @param {Gambler} gambler */
const holding = ({ state }) => state === "dealt" || state === "stayed";

/** A cup hides how many dice are under it, too. */
const cup = () => h("svg.cup", { viewBox: "0 0 24 24", role: "img", "aria-label": "a hidden hand" },
  h("path", { d: "M7 2h10l3 17H4zM2 19h20v3H2zM6 8h12" }));

/** @param {D6View} view @param {Poker} scene @param {Gambler} gambler */
function drawGambler(view, { over }, gambler) {
  const { money, state } = gambler;
  const out = state === "broke" || state === "left" || state === "out";
  return place(view, gambler, { awaited: !over && (state === "waiting" || state === "dealt"), out },
    h("div.stake", {},
      h("span.money", { key: money, role: "img", "aria-label": `money: ${money}` }, dice([money])),
      !over && holding(gambler) && cup()),
    h("small", { "aria-hidden": true }, `Money ${money}`),
    (!over || out) && STATES[state]());
}

/** @param {D6View} view @param {Gambler} gambler */
function drawHand(view, { id, name, hand, cheated }) {
  const faces = hand ?? [];
  const best = faces.indexOf(Math.max(...faces));
  return h("div.hand", { key: id },
    h("p", {}, h("strong", {}, view.me.role === "gm" ? [named(short(name)), "’s hand"] : "Your hand"),
      h("small", {}, cheated ? "Nobody saw you cheat." : "Only you see it.")),
    dice(faces, [...faces.keys()].filter((at) => at !== best)));
}

/** @param {Showdown} showdown */
function drawShowdown({ turn, rounds, winner }) {
  const shown = rounds.filter((round) => Object.keys(round).length > 0);
  const unseen = winner ? [named(short(winner)), " wins unseen."] : "Nobody stayed.";
  const seen = winner ? [named(short(winner)), " takes the pot."] : "Tied again. Nobody wins.";
  return h("div.showdown", { key: turn },
    h("h3", {}, `Showdown, turn ${turn}`),
    shown.map((round, at) => h("div.shown", {},
      at > 0 && h("p.reroll", {}, "A tie, so they roll again"),
      Object.entries(round).map(([name, face]) =>
        h("p", { "data-best": face === Math.max(...Object.values(round)) }, dice([face]), named(short(name, 10)))))),
    h("p.pot", {}, shown.length > 0 ? seen : unseen));
}

/** @param {Poker} scene */
function ahead({ players }) {
  const most = Math.max(...players.map(({ money }) => money));
  const richest = players.filter(({ money }) => money === most);
  return richest.length === 1 && [" ", listed(richest), " has the most money."];
}

/** @param {D6View} view @param {Poker} scene */
export function poker(view, scene) {
  const hands = scene.over ? [] : scene.players.filter((gambler) => gambler.hand && holding(gambler));
  return {
    title: "Poker",
    progress: h("p.progress", {}, `Turn ${scene.turn}`),
    body: h("div.felt", {},
      h("ul.places", {}, scene.players.map((gambler) => drawGambler(view, scene, gambler))),
      hands.map((gambler) => drawHand(view, gambler)),
      hands.length === 0 && scene.showdown && drawShowdown(scene.showdown)),
    ending: scene.winner ? [named(short(scene.winner)), " is the last one at the table."] : ["The game breaks up.", ahead(scene)],
  };
}
