// A table has two addresses: one for its players and GM, and one for its big screen.
import { site } from "./site.js";

/** @param {string} table */
export const tablePath = (table) => site.tablePath(table);

/** @param {string} table */
export const screenPath = (table) => `${tablePath(table)}/screen`;

/** @param {string} table */
export const atScreen = (table) => location.pathname === screenPath(table);
