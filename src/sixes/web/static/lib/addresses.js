// A table has two addresses: one for its players and GM, and one for its big screen.

/** @param {string} table */
export const tablePath = (table) => `/t/${table}`;

/** @param {string} table */
export const screenPath = (table) => `${tablePath(table)}/screen`;

/** The table that this tab's address names, if any. */
export const tableHere = () => location.pathname.match(/^\/t\/([^/]+)/)?.[1];

/** @param {string} table */
export const atScreen = (table) => location.pathname === screenPath(table);
