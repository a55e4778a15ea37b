import { h, loadStyle } from "../lib/dom.js";
import { asset } from "../lib/site.js";
/** @import { Game } from "../types.js" */
/** @import { View } from "../view.js" */
/**
 * What depends on the table's pack, and so comes from the `ofPack(view)` of a `game.js`. `odds` is for the odds page's address.
 * @typedef {{sampleSheet: string, odds?: Record<string, string>}} OfPack
 */

/** The engines that have a folder here. Any other gets the plain page. */
export const DRAWN = ["shoes", "minimald6"];

/** @param {string} engine */
export const cover = (engine) => DRAWN.includes(engine) && h("img.cover", { src: asset(`/static/games/${engine}/cover.svg`), alt: "" });

/** Fetches a game's own drawing code, and dresses the page in its theme. @param {View | {engine: string, game: string}} table @returns {Promise<Game & OfPack>} */
export async function loadGame(table) {
  const { engine, game } = table;
  document.documentElement.dataset.game = game;
  if (!DRAWN.includes(engine)) return (await import("./plain.js")).default;
  const [module] = await Promise.all([import(`./${engine}/game.js`), loadStyle(`/static/games/${engine}/theme.css`)]);
  return { ...module.default, ...("setting" in table && module.ofPack(table)) };
}

/** Dresses the big screen in a game's art. @param {string} engine */
export const loadStage = (engine) => DRAWN.includes(engine) && loadStyle(`/static/games/${engine}/stage.css`);
