const DAY = new Intl.DateTimeFormat(undefined, { weekday: "long", day: "numeric", month: "long" });
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export const day = (/** @type {number} */ at) => DAY.format(at);
export const clock = (/** @type {number} */ at) => CLOCK.format(at);
