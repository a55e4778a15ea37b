import { atScreen } from "./addresses.js";
/** @import { KeptSeat, Pass } from "../types.js" */
/** @import { View } from "../view.js" */

/** JSON in the browser's storage, or in memory where that is blocked or full. @param {() => Storage} area */
function store(area) {
  const unsaved = new Map();
  return {
    /** @template T @param {string} name @param {T} fallback @returns {T} */
    get(name, fallback) {
      try {
        return unsaved.get(name) ?? JSON.parse(area().getItem(`sixes:${name}`) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    /** @param {string} name @param {unknown} value null removes it */
    set(name, value) {
      try {
        if (value === null) area().removeItem(`sixes:${name}`);
        else area().setItem(`sixes:${name}`, JSON.stringify(value));
        unsaved.delete(name);
      } catch {
        unsaved.set(name, value);
      }
    },
  };
}

const deviceStore = store(() => localStorage);
export const tabStore = store(() => sessionStorage);

export const hostKey = {
  get: () => deviceStore.get("host", ""),
  set: (/** @type {string | null} */ key) => deviceStore.set("host", key),
};

/** The invite or code that this tab came with, until it has a seat. @param {string} table */
export const passAt = (table) => ({
  get: () => tabStore.get(`pass:${table}`, /** @type {Pass | null} */ (null)),
  set: (/** @type {Pass | null} */ pass) => tabStore.set(`pass:${table}`, pass),
});

/** Latest first. @returns {KeptSeat[]} */
export const keptSeats = () => deviceStore.get("seats", []);

/** Remembers a seat on this device, and sits this tab in it. @param {Omit<KeptSeat, "at">} seat */
export function keepSeat(seat) {
  const same = (/** @type {KeptSeat} */ other) =>
    other.token === seat.token || (other.table === seat.table && seat.me && other.me?.id === seat.me.id);
  const kept = { ...keptSeats().find(same), ...seat, at: Date.now() };
  deviceStore.set("seats", [kept, ...keptSeats().filter((other) => !same(other))]);
  tabStore.set(`${atScreen(seat.table) ? "screen" : "seat"}:${seat.table}`, seat.token);
  return kept;
}

/** @param {(seat: KeptSeat) => boolean} gone */
export function forgetSeats(gone) {
  deviceStore.set("seats", keptSeats().filter((seat) => !gone(seat)));
}

/** Each tab has its own seat, since a GM's laptop often drives the big screen too. @param {string} table */
export function seatAt(table) {
  const seats = keptSeats().filter((seat) => seat.table === table);
  const token = tabStore.get(`seat:${table}`, "");
  return seats.find((seat) => seat.token === token) ?? seats.find((seat) => seat.me?.role !== "screen") ?? seats[0];
}

/** The big screen's seat, and never another. A link that this tab has just opened has no role yet. @param {string} table */
export function screenAt(table) {
  const token = tabStore.get(`screen:${table}`, "");
  return keptSeats().find((seat) => seat.table === table && (seat.me ? seat.me.role === "screen" : seat.token === token));
}

/** The tokens of those who share this seat's device, or null if it is not shared. @param {View} view */
export const sharersOf = ({ id, me }) => remembered(`sharers:${id}:${me.id}`, /** @type {string[] | null} */ (null));

/** One remembered thing, such as a seat's half-filled forms. @template T @param {string} name @param {T} fallback */
export function remembered(name, fallback) {
  return { get: () => deviceStore.get(name, fallback), set: (/** @type {T} */ value) => deviceStore.set(name, value) };
}
