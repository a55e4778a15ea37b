// Where things are, and how the table is reached. This is a server's; the pocket edition puts its own in their place.
/** @import { Ability, Child } from "../types.js" */

export const site = {
  home: "/",
  odds: "/odds",
  tablePath: (/** @type {string} */ table) => `/t/${table}`,
  /** This tab's address, with nothing that the page has no use for. */
  here: () => location.pathname,
  /** The table that this tab's address names, if any. */
  tableHere: () => location.pathname.match(/^\/t\/([^/]+)/)?.[1],
  go: (/** @type {string} */ path) => location.assign(path),
  /** Whether what is sent leaves this device. */
  remote: true,
  fetch: (/** @type {string} */ path, /** @type {RequestInit} */ init) => fetch(path, init),
  socket: (/** @type {string} */ path) => new WebSocket(location.origin.replace("http", "ws") + path),
  /** What an `img` needs, to show a route's answer. @type {(path: string) => string | undefined} */
  image: (path) => path,
  /** For the home page: how the tables are kept. @type {(() => Child) | undefined} */
  drawKeeping: undefined,
  /** As `/api/about` says. @type {Ability[]} */
  can: [],
};

export const can = (/** @type {Ability} */ ability) => site.can.includes(ability);

/** One of the page's own files, wherever those are. @param {string} path as a server has it, from `/static/` */
export const asset = (path) => new URL(`../..${path}`, import.meta.url).pathname;
