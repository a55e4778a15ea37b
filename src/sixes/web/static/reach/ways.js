// How this server can be reached. That changes when the computer joins another network, or a tunnel opens.
import { call } from "../lib/api.js";
import { loadStyle, redraw } from "../lib/dom.js";
import { hostKey } from "../lib/storage.js";
import { pause } from "../lib/time.js";
/** @typedef {{name: string, address: string, virtual: boolean, unplugged: boolean}} Network */
/** @typedef {{lan: string | null, networks: Network[], trouble: string | null}} HostsWays */
/**
 * @typedef {object} Ways
 * @property {string} address for links
 * @property {string | null} home for links that leave the tunnel out
 * @property {boolean} public whether the server has a public address of its own
 * @property {"closed" | "opening" | "open"} tunnel
 * @property {boolean} reopened whether the tunnel has had another address
 * @property {boolean} visited whether another device has got through
 * @property {HostsWays} [host]
 */

const EVERY_MS = 3000;
const EAGER_MS = 500;
/** @type {Ways | null} */
let ways = null;
let asking = false;
let latest = 0;

export async function refresh() {
  const mine = ++latest;
  try {
    const [answer] = await Promise.all([call("GET", "/api/reach", { token: hostKey.get() }), loadStyle("/static/reach/reach.css")]);
    if (mine !== latest || JSON.stringify(answer) === JSON.stringify(ways)) return;
    ways = answer;
    redraw();
  } catch (error) {
    // Any other failure is an outage, which the page tells of elsewhere.
    if (Reflect.get(Object(error), "code") === "unauthorized") hostKey.set(null);
  }
}

async function askAndWait() {
  asking = true;
  await refresh();
  await pause(ways?.tunnel === "opening" ? EAGER_MS : EVERY_MS);
  asking = false;
  redraw();
}

/** The latest that is known. It is kept fresh for as long as each drawing asks for it. */
export function currentWays(online = true) {
  if (online && !asking) askAndWait();
  return ways;
}
