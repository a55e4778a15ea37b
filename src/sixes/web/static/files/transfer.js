// Files to and from the server, and what every dialog about them needs.
import { call, send } from "../lib/api.js";
import { h, loadStyle } from "../lib/dom.js";
/** @import { Table } from "../table/table.js" */

export const styled = loadStyle("/static/files/files.css");

/** @param {string} path @param {string} token @param {Blob} body */
export const upload = (path, token, body) => call("POST", `/api/files${path}`, { token, body });

/** @param {Table} table @param {string} path under this table's own */
export async function fetchFile(table, path) {
  const response = await send("GET", `/api/files/tables/${table.view.id}${path}`, { token: table.token });
  const header = response.headers.get("Content-Disposition") ?? "";
  const encoded = header.match(/filename\*=utf-8''([^;]+)/i)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : header.match(/filename="([^"]+)"/)?.[1];
  return new File([await response.blob()], name ?? "sixes", { type: response.headers.get("Content-Type") ?? "" });
}

/** @param {File} file */
export function save(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  // Some phones ask before they start reading it.
  setTimeout(() => URL.revokeObjectURL(href), 300_000);
}

/** A link cannot carry the seat's token, so the file is fetched first. @param {Table} table @param {string} path */
export const download = async (table, path) => save(await fetchFile(table, path));
