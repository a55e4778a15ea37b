import { LOCALES } from "./words.js";

const DAY = new Intl.DateTimeFormat(LOCALES, { weekday: "long", day: "numeric", month: "long" });
const CLOCK = new Intl.DateTimeFormat(LOCALES, { timeStyle: "short" });

export const day = (/** @type {number} */ at) => DAY.format(at);
export const clock = (/** @type {number} */ at) => CLOCK.format(at);
export const pause = (/** @type {number} */ ms) => new Promise((done) => setTimeout(done, ms));
