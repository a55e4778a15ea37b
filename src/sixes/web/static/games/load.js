import { h } from "../lib/dom.js";
/** @import { Game } from "../types.js" */

/** @param {string} engine */
export const cover = (engine) => h("img.cover", { src: `/static/games/${engine}/cover.svg`, alt: "" });

/** Fetches a game's own drawing code, and dresses the page in its theme. @param {string} engine @returns {Promise<Game>} */
export async function loadGame(engine) {
  const dressed = new Promise((done) => {
    const href = `/static/games/${engine}/theme.css`;
    if (document.querySelector(`link[href="${href}"]`)) done(null);
    else document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
  const [module] = await Promise.all([import(`./${engine}/game.js`), dressed]);
  return module.default;
}
