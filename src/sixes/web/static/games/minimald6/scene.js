import { attempt } from "../../lib/announce.js";
import { button, h, redraw } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { hasDice } from "../../table/line.js";
/** @import { Table } from "../../table/table.js" */
/** @import { GameView } from "./view.js" */
/** @typedef {NonNullable<GameView["scene"]>} Scene */

const ENDING_MS = 60_000;
let timer = 0;
/** @type {typeof import("./scene-parts.js") | undefined} */
let parts;
let asked = false;

/** A guest who is still picking a class can do without, unless a scene is on. @param {GameView} view */
function fetchParts({ me, scene, characters }) {
  if (asked || (me.role === "player" && !scene && !characters.some((hero) => hero.seat === me.id && hero.class))) return;
  asked = true;
  attempt(() => import("./scene-parts.js").then((module) => (parts = module)).then(redraw));
}

/** @param {GameView} view */
export function inScene({ scene }) {
  if (!scene || scene.over) return [];
  const people = scene.kind === "duel" ? scene.duelists : scene.kind === "poker" ? scene.players : scene.fighters;
  return people.map(({ id }) => id);
}

/** Whom a duellist has picked, if this seat may know. @param {GameView} view @param {string | null} who */
export const aimOf = ({ scene }, who) => (scene?.kind === "duel" ? scene.duelists.find(({ id }) => id === who)?.target : null);

/** @param {Table} table */
const endingShown = (table) => table.remembered("ending", { scene: "", until: 0 });

/** An ending stays for a minute, or until the next roll or reveal. @param {Table} table @param {Scene} scene */
function lingers(table, scene) {
  const { lines } = table.log;
  const last = lines.map(({ kind }) => kind.startsWith(`${scene.kind}.`)).lastIndexOf(true);
  if (last < 0 || lines.slice(last + 1).some(hasDice) || table.log.revealedSince(lines[last].id)) return false;
  const shown = endingShown(table);
  if (shown.get().scene !== scene.id) shown.set({ scene: scene.id, until: Date.now() + ENDING_MS });
  const left = shown.get().until - Date.now();
  clearTimeout(timer);
  if (left > 0) timer = setTimeout(redraw, left);
  return left > 0;
}

/** @param {Table} table @param {GameView} view */
export function drawScene(table, view) {
  const { scene } = view;
  fetchParts(view);
  // An undo can reopen a scene, which then ends afresh.
  if (scene && !scene.over && endingShown(table).get().scene) endingShown(table).set({ scene: "", until: 0 });
  if (!parts || !scene || (scene.over && !lingers(table, scene))) return null;
  const { title, progress, body, ending } = parts.partsOf(view, scene);
  const putAway = () => {
    endingShown(table).set({ scene: scene.id, until: 0 });
    redraw();
  };
  // An ending is a new moment, which brings the top of the page back into sight.
  const marks = { key: scene.id, "aria-label": title, "data-spotlight": `${scene.id}/${scene.over}`, "data-scene": scene.kind, "data-over": scene.over };
  return h("section.scene.card", marks,
    h("div.scene-head", {}, h("h2", {}, title), !scene.over && progress),
    scene.over && h("p.ending", {}, ending),
    body,
    scene.over && view.me.role !== "screen" && button(_("Back to the story"), putAway, ".small"));
}
