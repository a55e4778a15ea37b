import { h, loadStyle } from "../lib/dom.js";
/** @import { Game } from "../types.js" */

/** @param {string} engine */
export const cover = (engine) => h("img.cover", { src: `/static/games/${engine}/cover.svg`, alt: "" });

/** Fetches a game's own drawing code, and dresses the page in its theme. @param {{engine: string, game: string}} table @returns {Promise<Game>} */
export async function loadGame({ engine, game }) {
  document.documentElement.dataset.game = game;
  const [module] = await Promise.all([import(`./${engine}/game.js`), loadStyle(`/static/games/${engine}/theme.css`)]);
  return module.default;
}
