// The tables that this device knows of: those where it has a seat, and for the host all the rest, and the bin.
import { attempt, toast } from "../../lib/announce.js";
import { call } from "../../lib/api.js";
import { redraw } from "../../lib/dom.js";
import { hostKey, keptSeats } from "../../lib/storage.js";
import { pgettext } from "../../lib/words.js";
/** @import { KeptSeat } from "../../types.js" */
/** @import { Seat } from "../../view.js" */
/**
 * @typedef {"ready" | "pending" | "unreadable"} State
 * @typedef {{id: string, title: string, game_name: string, at: number, characters: string[], evenings: number, rolls: number, state: State}} Listed
 * @typedef {Listed & {deleted: number}} Binned
 * @typedef {Listed & {seats: KeptSeat[]}} Row
 */

const SEATS_AT_ONCE = 200;
const ASK_AGAIN_MS = 1000;

export const catalogue = {
  /** Latest played first. @type {Row[]} */
  rows: [],
  /** @type {{tables: Binned[], days: number}} */
  bin: { tables: [], days: 0 },
};
let asked = 0;
let again = 0;

/** @param {string} method @param {string} path @param {unknown} [body] */
export const asHost = (method, path, body) => call(method, path, { token: hostKey.get(), body });

/** As this device remembers it, for when the server cannot say. @param {KeptSeat} seat @param {State} state @returns {Listed} */
const remembered = ({ table, title, at }, state) =>
  ({ id: table, title: title ?? pgettext("a game with no known title", "A table"), game_name: "", at, characters: [], evenings: 0, rolls: 0, state });

/** A seat that opens nothing is left out but not forgotten, since its table may come back from the bin. */
async function ownTables() {
  const kept = keptSeats();
  /** @type {({me: Seat, table: Listed} | {state: State} | null)[]} */
  const answers = [];
  while (answers.length < kept.length) {
    const seats = kept.slice(answers.length, answers.length + SEATS_AT_ONCE).map(({ table, token }) => ({ table, token }));
    answers.push(...(await call("POST", "/api/my-tables", { body: { seats } })).seats);
  }
  return kept.flatMap((seat, at) => {
    const answer = answers[at];
    if (!answer) return [];
    return "me" in answer ? { seat: { ...seat, me: answer.me }, table: answer.table } : { seat, table: remembered(seat, answer.state) };
  });
}

/** @returns {Promise<{tables: Listed[], bin: typeof catalogue.bin}>} */
async function hostedTables() {
  const none = { tables: [], bin: { tables: [], days: 0 } };
  if (!hostKey.get()) return none;
  try {
    return { tables: (await asHost("GET", "/api/tables")).tables, bin: await asHost("GET", "/api/bin") };
  } catch (error) {
    if (Reflect.get(Object(error), "code") !== "unauthorized") throw error;
    hostKey.set(null);
    toast(/** @type {Error} */ (error).message);
    return none;
  }
}

export async function refresh() {
  const asking = ++asked;
  clearTimeout(again);
  const [own, hosted] = await Promise.all([ownTables(), hostedTables()]);
  if (asking !== asked) return;
  /** @type {Map<string, Row>} */
  const rows = new Map(hosted.tables.map((table) => [table.id, { ...table, seats: [] }]));
  for (const { seat, table } of own) {
    const row = rows.get(table.id) ?? { ...table, seats: [] };
    rows.set(table.id, { ...row, seats: [...row.seats, seat] });
  }
  catalogue.rows = [...rows.values()].sort((one, other) => other.at - one.at);
  catalogue.bin = hosted.bin;
  if (catalogue.rows.some(({ state }) => state === "pending")) again = setTimeout(attempt, ASK_AGAIN_MS, refresh);
  redraw();
}
